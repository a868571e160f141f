-- Only five prices, so that a sort by price has ties.
INSERT INTO Product (id, category, unitPrice) SELECT x, CASE MOD(x, 2) WHEN 0 THEN 'tools' ELSE 'paint' END, MOD(x, 5) * 10 + 0.25 FROM SYSTEM_RANGE(1, 90);
-- Some of the paints have no rating.
UPDATE Product SET rating = MOD(id, 7) WHERE MOD(id, 10) <> 1;

-- The names of the towns' depots run against their numbers.
INSERT INTO depot (id, name) VALUES (1, 'West'), (2, 'North'), (3, 'East');

-- One parcel in ten has no due date. There are only seven weights and five prices, so sorts tie.
INSERT INTO parcel (parcel_no, town, grams, price_cents, shelf_row, due, depot_id)
SELECT x, 'Oslo', MOD(x, 7) * 100, MOD(x, 5), MOD(x, 4),
  CASE WHEN MOD(x, 10) > 0 THEN DATEADD(DAY, MOD(x, 97), DATE '2031-01-01') END, MOD(x, 3) + 1
FROM SYSTEM_RANGE(1, 1500);

INSERT INTO parcel (parcel_no, town, grams, price_cents, shelf_row, due, depot_id)
SELECT x, 'Lima', MOD(x, 7) * 100, MOD(x, 5), MOD(x, 4),
  DATEADD(DAY, x - 2000, DATE '2031-01-01'), MOD(x, 3) + 1
FROM SYSTEM_RANGE(2001, 2045);

-- A query by town that has no order then gives Lima's parcels backwards.
CREATE INDEX parcel_by_town ON parcel (town, due DESC);

INSERT INTO slot (aisle_no, place, "group") SELECT MOD(x, 3), 10 - x, x FROM SYSTEM_RANGE(1, 6);
INSERT INTO label ("order", text) VALUES (1, 'fragile'), (2, 'heavy');

INSERT INTO shelf (id) SELECT x FROM SYSTEM_RANGE(1, 30);
INSERT INTO jar (id, color, shelf_id) SELECT x, 'red', (x + 1) / 2 FROM SYSTEM_RANGE(1, 60);

INSERT INTO customer (id, created_at, version, name, country, api_key) VALUES
  (1, TIMESTAMP WITH TIME ZONE '2031-01-01 00:00:00Z', 0, 'Acme', 'US', 'key-of-acme'),
  (2, TIMESTAMP WITH TIME ZONE '2031-01-01 00:00:00Z', 0, 'Globex', 'DE', 'key-of-globex'),
  (3, TIMESTAMP WITH TIME ZONE '2031-01-01 00:00:00Z', 0, 'Initech', 'DE', 'key-of-initech');

-- Only five amounts, so that a sort by amount has ties.
INSERT INTO purchase (id, created_at, version, status, amount, customer_id)
SELECT x, DATEADD(HOUR, -x, TIMESTAMP WITH TIME ZONE '2031-02-01 00:00:00Z'), 0,
  CASE MOD(x, 2) WHEN 0 THEN 'OPEN' ELSE 'SHIPPED' END, MOD(x, 5) * 10 + 0.25, MOD(x, 3) + 1
FROM SYSTEM_RANGE(1, 90);

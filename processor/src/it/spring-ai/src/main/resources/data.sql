INSERT INTO ticket (id, queue, minutes_spent)
SELECT x, CASE MOD(x, 2) WHEN 0 THEN 'billing' ELSE 'shipping' END, x FROM SYSTEM_RANGE(1, 60);

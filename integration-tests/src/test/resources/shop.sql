-- A load for H2 whose results depend on nothing but this file.
CREATE TABLE customers(id INT PRIMARY KEY, name VARCHAR, region INT)
  AS SELECT x, 'customer ' || x, MOD(x * 17, 50) FROM SYSTEM_RANGE(0, 9999);
CREATE TABLE orders(id INT PRIMARY KEY, customer INT, price DECIMAL(9, 2), placed DATE, note VARCHAR)
  AS SELECT x, MOD(x * 7919, 10000), MOD(x * 104729, 100000) / 100.0,
    DATEADD(DAY, MOD(x, 700), DATE '2020-01-01'), 'note ' || MOD(x * 31, 5003)
  FROM SYSTEM_RANGE(1, 200000);
CREATE INDEX ON orders(customer);

SELECT region, COUNT(*), SUM(price) FROM customers c JOIN orders o ON o.customer = c.id
  GROUP BY region ORDER BY region;
SELECT note, MAX(price), MIN(placed) FROM orders WHERE note LIKE '%42%'
  GROUP BY note ORDER BY note LIMIT 20;

UPDATE orders SET price = price * 1.1, note = UPPER(note) WHERE MOD(id, 3) = 0;
DELETE FROM orders WHERE MOD(id, 7) = 0;

SELECT EXTRACT(MONTH FROM placed) m, AVG(price), COUNT(DISTINCT note) FROM orders GROUP BY m ORDER BY m;
SELECT * FROM (
  SELECT id, customer, RANK() OVER (PARTITION BY customer ORDER BY price DESC, id) place FROM orders)
  WHERE place = 1 ORDER BY customer LIMIT 20;
SELECT name, (SELECT SUM(price) FROM orders WHERE customer = c.id) spent FROM customers c
  ORDER BY spent DESC, name LIMIT 20;

CREATE TABLE IF NOT EXISTS customer (
  id                 BIGINT PRIMARY KEY,
  name               VARCHAR NOT NULL,
  city               VARCHAR NOT NULL,
  country            VARCHAR NOT NULL,
  billing_email      VARCHAR NOT NULL,
  payment_terms_days INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS invoice (
  id             BIGINT PRIMARY KEY,
  number         VARCHAR NOT NULL,
  customer_id    BIGINT NOT NULL,
  customer       VARCHAR NOT NULL,
  country        VARCHAR NOT NULL,
  status         VARCHAR NOT NULL,
  issued_on      DATE NOT NULL,
  due_on         DATE NOT NULL,
  paid_at        TIMESTAMP WITH TIME ZONE,
  amount         NUMERIC(12, 2) NOT NULL,
  tax            NUMERIC(12, 2) NOT NULL,
  purchase_order VARCHAR,
  billing_email  VARCHAR NOT NULL,
  description    VARCHAR NOT NULL,
  notes          VARCHAR NOT NULL
);

CREATE TABLE IF NOT EXISTS payment (
  id          BIGINT PRIMARY KEY,
  invoice_id  BIGINT NOT NULL,
  amount      NUMERIC(12, 2) NOT NULL,
  method      VARCHAR NOT NULL,
  received_at TIMESTAMP WITH TIME ZONE NOT NULL,
  reference   VARCHAR NOT NULL
);

package dev.pagewright.benchmark.driver;

import java.sql.SQLException;

/** A table of bills, in a schema of its own. */
final class BillTable extends Schema {
  static final int BILLS_OF_A_CUSTOMER = 100;

  final int customers;

  BillTable(int rows) throws SQLException {
    customers = rows / BILLS_OF_A_CUSTOMER;
    execute(
        """
        create unlogged table bill as
        select id, (id %% %d)::int as customer_id, 'Customer ' || id %% %1$d as customer,
          (array['DE', 'FR', 'GB', 'US', 'AU'])[1 + mixed %% 5] as country,
          (array['DRAFT', 'OPEN', 'PAID', 'VOID'])[1 + mixed / 5 %% 4] as status,
          date '2024-01-01' + (id %% 730)::int as issued_on,
          timestamptz '2024-01-01 00:00Z' + id * interval '6 seconds' as updated_at,
          (mixed %% 999983 / 100.0)::numeric(12, 2) as amount, (mixed %% 999983 / 500.0)::numeric(12, 2) as tax,
          'Delivery ' || mixed || ', payable within thirty days' as notes,
          (id %% 1000000)::int as lot, (mixed / 16777213.0)::float8 as score
        from generate_series(1::bigint, %d) id, lateral (select id * 2654435761 %% 16777213 as mixed) m
        """
            .formatted(customers, rows));
    execute("alter table bill add primary key (id); create index on bill (customer_id, id)");
    execute("vacuum analyze bill");
  }

  /** Adds the customers, a tag for every second bill, and an index for the newest. */
  void addRelated() throws SQLException {
    execute(
        """
        create unlogged table customer as
        select id, (array['DE', 'FR', 'GB', 'US', 'AU', 'NZ', 'IE'])[1 + id %% 7] as country
        from generate_series(0, %d) id;
        alter table customer add primary key (id);
        create unlogged table rated_bill_tags as
        select id as rated_bill_id, 'tag' || id %% 100 as tags from bill where id %% 2 = 0;
        create index on bill (updated_at)
        """
            .formatted(customers - 1));
    execute("vacuum analyze customer, rated_bill_tags");
  }
}

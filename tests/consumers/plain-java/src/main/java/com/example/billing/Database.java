package com.example.billing;

import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

final class Database {
  private Database() {}

  static DataSource open() {
    JdbcDataSource h2 = new JdbcDataSource();
    h2.setURL("jdbc:h2:mem:billing;DB_CLOSE_DELAY=-1;INIT=RUNSCRIPT FROM 'classpath:billing.sql'");
    return h2;
  }
}

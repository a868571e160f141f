package com.example.books;

import io.micronaut.context.annotation.Factory;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

/** Twenty-five books in H2. */
@Factory
class Database {
  static final DataSource BOOKS = open();

  /** For Micronaut. */
  @Singleton
  @Named("default")
  DataSource dataSource() {
    return BOOKS;
  }

  private static DataSource open() {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:mem:books;DB_CLOSE_DELAY=-1");
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("RUNSCRIPT FROM 'classpath:books.sql'");
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return database;
  }
}

package dev.pagewright.benchmark.host;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The application, and the endpoint that its own users call. */
@SpringBootApplication(proxyBeanMethods = false)
@RestController
public class Shop {
  /** What the application keeps for itself, such as its caches. */
  static final byte[][] OWN = new byte[Integer.getInteger("ownMiB", 0) * 16][64 << 10];

  private final HikariDataSource pool;

  /** An answer, with the number of connections that the pool had ready for it. */
  public record Answer(String customer, int idleConnections) {}

  Shop(HikariDataSource pool) {
    this.pool = pool;
  }

  public static void main(String[] args) {
    SpringApplication.run(Shop.class, args);
  }

  @GetMapping("/bill")
  Answer bill() throws SQLException {
    int idle = pool.getHikariPoolMXBean().getIdleConnections();
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery("select customer from bill where id = 7")) {
      row.next();
      return new Answer(row.getString(1), idle);
    }
  }
}

package dev.pagewright.benchmark.jpa;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The starter on stdio. */
@SpringBootApplication(proxyBeanMethods = false)
public class BillServer {
  public static void main(String[] args) {
    SpringApplication.run(BillServer.class, args);
  }
}

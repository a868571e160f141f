package dev.pagewright.benchmark.spring;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** Spring AI's stdio starter, which finds {@link InvoiceTools} by itself. */
@SpringBootApplication(proxyBeanMethods = false)
public class SpringServer {
  public static void main(String[] args) {
    SpringApplication.run(SpringServer.class, args);
  }
}

package com.example.shop;

import dev.pagewright.runtime.PagewrightServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.transaction.PlatformTransactionManager;

@SpringBootApplication
public class ShopApplication {
  public static void main(String[] args) {
    PagewrightServer.reserveStdout();
    ConfigurableApplicationContext spring = SpringApplication.run(ShopApplication.class);
    spring.getBean(PagewrightServer.Builder.class).closeAtExit(spring).run(args);
  }

  @Bean
  PagewrightServer.Builder server(
      PurchaseRepository purchases, PlatformTransactionManager transactions, MeterRegistry meters) {
    return PagewrightServer.builder("shop")
        .tools(PurchaseRepositoryTools.of(purchases))
        .around(Interceptors.metrics(meters))
        .around(Interceptors.readOnlyTransaction(transactions));
  }

  @Bean
  MeterRegistry meters() {
    return new SimpleMeterRegistry();
  }
}

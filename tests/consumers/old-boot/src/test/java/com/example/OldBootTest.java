package com.example;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

class OldBootTest {
  @EnableAutoConfiguration
  static class Application {}

  @Test
  void theStartSaysWhichVersionIsNeeded() {
    String message =
        assertThrows(RuntimeException.class, () -> SpringApplication.run(Application.class))
            .getMessage();

    assertTrue(message.contains("Boot 3.5 or later, and this application has 2.7.18"), message);
  }
}

package dev.pagewright.spring.internal;

import dev.pagewright.runtime.internal.SetupException;
import org.springframework.boot.SpringBootVersion;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** Refuses a Spring Boot on which the starter would fail for a missing class. */
final class BootVersionCheck
    implements ApplicationContextInitializer<ConfigurableApplicationContext> {
  @Override
  public void initialize(ConfigurableApplicationContext context) {
    String version = String.valueOf(SpringBootVersion.getVersion());
    if (version.matches("([12]|3\\.[0-4])\\..*")) {
      throw new SetupException(
          "Pagewright's starter needs Spring Boot 3.5 or later, and this application has "
              + version
              + ". Upgrade Spring Boot, or take the starter out and serve the tools from a process of their own, with pagewright-runtime.");
    }
  }
}

package com.example.payroll;

import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.web.SecurityFilterChain;

/** Each controller withholds something in its own way, and has tools over the same data. */
@SpringBootApplication
@EnableJpaRepositories(considerNestedRepositories = true)
public class PayrollApplication {
  public static void main(String[] args) {
    SpringApplication.run(PayrollApplication.class, args);
  }

  @Bean
  SecurityFilterChain urlRules(HttpSecurity http) throws Exception {
    return http.authorizeHttpRequests(
            requests ->
                requests
                    .requestMatchers("/admin/**")
                    .hasRole("ADMIN")
                    .requestMatchers("/api/**")
                    .hasRole("STAFF")
                    .anyRequest()
                    .authenticated())
        .httpBasic(Customizer.withDefaults())
        .csrf(csrf -> csrf.ignoringRequestMatchers("/mcp"))
        .build();
  }

  /** A name is a tenant and then roles, such as north-STAFF-ADMIN. */
  @Bean
  UserDetailsService users() {
    return name ->
        User.withUsername(name)
            .password("{noop}test")
            .roles(Stream.of(name.split("-")).skip(1).toArray(String[]::new))
            .build();
  }

  @Configuration
  @EnableMethodSecurity
  @ConditionalOnProperty(name = "payroll.method-security", matchIfMissing = true)
  static class MethodSecurity {}
}

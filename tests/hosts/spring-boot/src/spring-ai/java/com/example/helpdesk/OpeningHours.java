package com.example.helpdesk;

import org.springframework.ai.tool.ToolCallbackProvider;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.ai.tool.method.MethodToolCallbackProvider;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The application's own tool. */
@Configuration(proxyBeanMethods = false)
public class OpeningHours {
  @Tool(name = "opening_hours", description = "Says when the help desk is open.")
  public String openingHours() {
    return "9 to 5";
  }

  @Bean
  ToolCallbackProvider ownTools() {
    return MethodToolCallbackProvider.builder().toolObjects(this).build();
  }
}

package com.example.helpdesk;

import org.springframework.ai.mcp.annotation.McpTool;
import org.springframework.stereotype.Component;

@Component
public class OpeningHours {
  @McpTool(name = "opening_hours", description = "Says when the help desk is open.")
  public String openingHours() {
    return "9 to 5";
  }
}

package com.example.depot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@SpringBootTest(properties = "spring.sql.init.data-locations=classpath:depot.sql")
abstract class DepotTestBase {
  @Autowired JdbcTemplate jdbc;
  @Autowired PlatformTransactionManager transactions;

  PagewrightServer serve(ToolSet tools) {
    TransactionTemplate transaction = new TransactionTemplate(transactions);
    return PagewrightServer.builder("depot")
        .tools(tools)
        .around((context, call) -> transaction.execute(status -> call.proceed()))
        .build();
  }

  /** The oracle: what the database itself answers. */
  List<String> select(String sql) {
    return jdbc.queryForList(sql, String.class);
  }

  static JsonNode json(ToolResult result) {
    assertThat(result.isError()).as(result.text()).isFalse();
    return JsonMapper.shared().readTree(result.text());
  }

  /** Returns one field of every row, from pages of seven by offset. */
  static List<String> walk(
      PagewrightServer server, String tool, Map<String, ?> filters, String field) {
    List<String> values = new ArrayList<>();
    Map<String, Object> arguments = new HashMap<>(filters);
    arguments.putAll(Map.of("limit", 7, "response_format", "json"));
    JsonNode page;
    do {
      arguments.put("offset", values.size());
      page = json(server.call(tool, arguments));
      values.addAll(Client.column(page.required("items"), field));
    } while (page.required("has_more").booleanValue());
    return values;
  }

  static List<String> column(ToolResult export, String field) {
    return Client.column(json(export).required("items"), field);
  }
}

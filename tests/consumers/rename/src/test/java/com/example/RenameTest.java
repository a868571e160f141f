package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.io.File;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RenameTest {
  private static final String TOOL = System.getProperty("expected.tool");
  private static final String CLASS = System.getProperty("expected.class");

  @Test
  void onlyTheCurrentNameIsServed() throws ClassNotFoundException {
    try (Client client = Client.stdio(Class.forName("com.example." + CLASS + "Server"))) {
      assertThat(client.toolNames())
          .containsExactlyInAnyOrder(TOOL, TOOL + "_aggregate", TOOL + "_export");
      assertThat(Client.column(client.walk(TOOL, Map.of()), "value"))
          .containsExactly("red", "green", "blue");
    }
  }

  @Test
  void nothingIsLeftOfAnEarlierName() {
    assertThat(new File("target/generated-sources/annotations/com/example").list())
        .containsExactlyInAnyOrder(CLASS + "Tools.java", CLASS + "Server.java");
    assertThat(new File("target/classes/com/example").list())
        .isNotEmpty()
        .allMatch(name -> name.startsWith(CLASS));
  }
}

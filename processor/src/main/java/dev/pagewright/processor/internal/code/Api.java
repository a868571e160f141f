package dev.pagewright.processor.internal.code;

import com.palantir.javapoet.ClassName;

/** The runtime's classes that generated code uses. The processor depends on none of them. */
public final class Api {
  private static final String RUNTIME = "dev.pagewright.runtime";
  private static final String SPI = RUNTIME + ".spi";

  public static final ClassName TOOL_SET = ClassName.get(RUNTIME, "ToolSet");
  public static final ClassName TOOL_CONTEXT = ClassName.get(RUNTIME, "ToolContext");
  public static final ClassName OFFSET_PAGE = ClassName.get(RUNTIME, "OffsetPage");
  public static final ClassName CURSOR_PAGE = ClassName.get(RUNTIME, "CursorPage");
  public static final ClassName SORT_ORDER = ClassName.get(RUNTIME, "SortOrder");
  public static final ClassName SORT_TERM = SORT_ORDER.nestedClass("Term");

  public static final ClassName ARGUMENTS = ClassName.get(SPI, "Arguments");
  public static final ClassName BATCH = ClassName.get(SPI, "Batch");
  public static final ClassName ENVELOPE = ClassName.get(SPI, "Envelope");
  public static final ClassName FIELD = ClassName.get(SPI, "Field");
  public static final ClassName FILTER = ClassName.get(SPI, "Filter");
  public static final ClassName FILTER_TYPE = ClassName.get(SPI, "FilterType");
  public static final ClassName GENERATED_TOOL = ClassName.get(SPI, "GeneratedTool");
  public static final ClassName KEY = ClassName.get(SPI, "Key");
  public static final ClassName LAUNCHER = ClassName.get(SPI, "Launcher");
  public static final ClassName LINK = ClassName.get(SPI, "Link");
  public static final ClassName OFFER = ClassName.get(SPI, "Offer");
  public static final ClassName QUERY = ClassName.get(SPI, "Query");
  public static final ClassName REGISTRATION = ClassName.get(SPI, "Registration");
  public static final ClassName ROW_LAYOUT = ClassName.get(SPI, "RowLayout");
  public static final ClassName ROW_WRITER = ClassName.get(SPI, "RowWriter");
  public static final ClassName TARGET = ClassName.get(SPI, "Target");
  public static final ClassName TOOL_DEFINITION = ClassName.get(SPI, "ToolDefinition");
  public static final ClassName VALUE_WRITER = ClassName.get(SPI, "ValueWriter");

  public static final ClassName JSON_VALUE =
      ClassName.get("com.fasterxml.jackson.annotation", "JsonValue");
  public static final ClassName JSON_SERIALIZE =
      ClassName.get("tools.jackson.databind.annotation", "JsonSerialize");

  private Api() {}
}

package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.processor.testing.Validator;
import dev.pagewright.runtime.ToolResult;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import tools.jackson.databind.JsonNode;

/** Holds the generated schemas and the binding of arguments against a real validator. */
class BindingPropertiesTest {
  private static final Tools INVOICES =
      Project.fixture("billing").tools("billing.InvoiceRepository");
  private static final Validator PAGE = Validator.of(INVOICES.schema("list_invoices"));
  private static final Tools FILTERS = Project.fixture("filters").tools("filters.Filters");
  private static final Map<String, JsonNode> LISTED = FILTERS.listed();

  @Property(seed = "4", tries = 600, maxDiscardRatio = 20)
  void pagingArgumentsThatTheValidatorAcceptsAreAccepted(
      @ForAll("pagingArguments") Map<String, Object> arguments) {
    net.jqwik.api.Assume.that(PAGE.faultsOf(Tools.JSON.valueToTree(arguments)).isEmpty());
    ToolResult result = INVOICES.set().call("list_invoices", arguments);
    // A schema tells of the fields in words, which no validator reads.
    boolean namesNoField =
        arguments.get("fields") instanceof List<?> names && names.contains("nope");
    assertThat(result.isError()).as(result.text()).isEqualTo(namesNoField);
  }

  @Provide
  Arbitrary<Map<String, Object>> pagingArguments() {
    Arbitrary<Object> number =
        Arbitraries.oneOf(
            Arbitraries.integers().between(-1, 102).asGeneric(),
            Arbitraries.longs().between(Integer.MAX_VALUE - 2L, Integer.MAX_VALUE + 2L).asGeneric(),
            Arbitraries.of("7.0", "1E+2", "7.5", "0.0", "100.00").map(BigDecimal::new).asGeneric());
    Arbitrary<Object> fields =
        Arbitraries.of("id", "amount", "tags", "paid_at", "nope").list().ofMaxSize(3).asGeneric();
    // No field in both directions: a schema can't rule that out, and it is refused as ambiguous.
    Arbitrary<Object> sort =
        Arbitraries.of("amount", "-due_on", "issued_on", "region").list().ofMaxSize(3).asGeneric();
    Arbitrary<Object> format = Arbitraries.of("json", "markdown", "xml").asGeneric();
    return Combinators.combine(
            number.optional(0.5),
            number.optional(0.5),
            fields.optional(0.5),
            sort.optional(0.5),
            format.optional(0.5))
        .as(
            (limit, offset, names, order, form) -> {
              Map<String, Object> arguments = new TreeMap<>();
              limit.ifPresent(value -> arguments.put("limit", value));
              offset.ifPresent(value -> arguments.put("offset", value));
              names.ifPresent(value -> arguments.put("fields", value));
              order.ifPresent(value -> arguments.put("sort", value));
              form.ifPresent(value -> arguments.put("response_format", value));
              return arguments;
            });
  }

  @Property(seed = "5", tries = 250)
  @Tag("slow")
  void anyJsonValueForAnyArgumentGivesRowsOrAnErrorThatNamesIt(@ForAll("json") Object value) {
    for (String tool : List.of("defaults", "times", "constrained", "defaults_aggregate")) {
      for (String name : LISTED.get(tool).at("/inputSchema/properties").propertyNames()) {
        ToolResult result = FILTERS.set().call(tool, Collections.singletonMap(name, value));
        if (result.isError()) {
          assertThat(result.text())
              .as("%s of %s", name, tool)
              .startsWith("Invalid arguments")
              .contains("- " + name + ": ");
        }
      }
    }
  }

  @Provide
  Arbitrary<Object> json() {
    Arbitrary<Object> single =
        Arbitraries.oneOf(
            Arbitraries.strings().ofMaxLength(8).asGeneric(),
            Arbitraries.strings()
                .withChars("0123456789-+:./TZPeE []\",")
                .ofMaxLength(24)
                .asGeneric(),
            Arbitraries.of(
                    "",
                    "[",
                    "[null]",
                    "[[]]",
                    "1e999999999",
                    "NaN",
                    "2031-02-30",
                    "+999999999-12-31T23:59:59Z",
                    "PT9999999999999999999H",
                    "value>=",
                    "-",
                    ":month")
                .asGeneric(),
            Arbitraries.bigIntegers().asGeneric(),
            Arbitraries.bigDecimals().asGeneric(),
            Arbitraries.doubles().asGeneric(),
            Arbitraries.of(true, false).asGeneric());
    return Arbitraries.recursive(
            () -> single,
            inner ->
                Arbitraries.oneOf(
                    inner.injectNull(0.1).list().ofMaxSize(3).asGeneric(),
                    Arbitraries.maps(Arbitraries.of("a", ""), inner).ofMaxSize(2).asGeneric()),
            0,
            2)
        .injectNull(0.02);
  }
}

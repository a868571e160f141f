package dev.pagewright.processor.testing;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A real JSON Schema validator. It carries the meta-schema, so it fetches nothing. */
public final class Validator {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

  private final com.networknt.schema.Schema schema;

  private Validator(com.networknt.schema.Schema schema) {
    this.schema = schema;
  }

  public static Validator of(JsonNode schema) {
    return new Validator(REGISTRY.getSchema(schema));
  }

  public static Validator ofSchemas() {
    String metaSchema = SpecificationVersion.DRAFT_2020_12.getDialectId();
    return new Validator(REGISTRY.getSchema(SchemaLocation.of(metaSchema)));
  }

  public List<String> faultsOf(JsonNode value) {
    return schema.validate(value).stream().map(Object::toString).toList();
  }
}

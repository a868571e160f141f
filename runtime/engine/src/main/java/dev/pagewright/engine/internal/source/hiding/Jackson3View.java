package dev.pagewright.engine.internal.source.hiding;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.bean.BeanSerializerBase;
import tools.jackson.databind.ser.impl.UnknownSerializer;
import tools.jackson.databind.ser.std.ReferenceTypeSerializer;
import tools.jackson.databind.ser.std.StdContainerSerializer;

/** A mapper of Jackson 3. */
public record Jackson3View(ObjectMapper mapper) implements MapperView {
  @Override
  public @Nullable Class<?> mixInOf(Class<?> type) {
    return mapper.serializationConfig().findMixInClassFor(type);
  }

  @Override
  public Class<?> serializerOf(Class<?> type) {
    return mapper._serializationContext().findValueSerializer(type).getClass();
  }

  @Override
  public @Nullable List<Property> propertiesOf(Class<?> type) {
    ValueSerializer<?> serializer = mapper._serializationContext().findValueSerializer(type);
    if (!(serializer instanceof BeanSerializerBase || serializer instanceof UnknownSerializer)) {
      return null;
    }
    List<Property> properties = new ArrayList<>();
    serializer
        .properties()
        .forEachRemaining(each -> properties.add(describe((BeanPropertyWriter) each)));
    return properties;
  }

  private Property describe(BeanPropertyWriter property) {
    JavaType content = property.getType();
    while (content.getContentType() != null && !content.getContentType().equals(content)) {
      content = content.getContentType();
    }
    ValueSerializer<Object> own = property.getSerializer();
    ValueSerializer<Object> serializer =
        own == null
                || (own instanceof StdContainerSerializer || own instanceof ReferenceTypeSerializer)
            ? mapper._serializationContext().findContentValueSerializer(content, property)
            : own;
    return new Property(
        property.getMember().getName(),
        content.getRawClass(),
        property.getClass(),
        serializer.getClass(),
        value -> {
          StringWriter text = new StringWriter();
          try (JsonGenerator json = mapper.createGenerator(text)) {
            serializer.serialize(
                value,
                json.writeStartObject().writeName(property.getName()),
                mapper._serializationContext());
          }
          return text.toString();
        });
  }

  @Override
  public String write(Object value) {
    return mapper.writeValueAsString(value);
  }

  @Override
  public MapperView stock() {
    return new Jackson3View(JsonMapper.shared());
  }
}

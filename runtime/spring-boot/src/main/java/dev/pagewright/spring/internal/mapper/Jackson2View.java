package dev.pagewright.spring.internal.mapper;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.ContainerSerializer;
import com.fasterxml.jackson.databind.ser.DefaultSerializerProvider;
import com.fasterxml.jackson.databind.ser.impl.UnknownSerializer;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import com.fasterxml.jackson.databind.ser.std.ReferenceTypeSerializer;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.ThrowingSupplier;

/** A mapper of Jackson 2. Only an application that has one loads this class. */
final class Jackson2View implements MapperView {
  private final ObjectMapper mapper;

  /** Keeps our look-ups out of the mapper's own cache, where they would outlast later settings. */
  private final DefaultSerializerProvider blueprint = new DefaultSerializerProvider.Impl();

  private @Nullable MapperView stock;

  private Jackson2View(ObjectMapper mapper) {
    this.mapper = mapper;
  }

  static MapperView of(Object mapper) {
    return new Jackson2View((ObjectMapper) mapper);
  }

  private SerializerProvider provider() {
    return blueprint.createInstance(mapper.getSerializationConfig(), mapper.getSerializerFactory());
  }

  @Override
  public @Nullable Class<?> mixInOf(Class<?> type) {
    return mapper.findMixInClassFor(type);
  }

  @Override
  public Class<?> serializerOf(Class<?> type) {
    return unchecked(() -> provider().findValueSerializer(type).getClass());
  }

  @Override
  public @Nullable List<Property> propertiesOf(Class<?> type) {
    JsonSerializer<?> serializer = unchecked(() -> provider().findValueSerializer(type));
    if (serializer instanceof BeanSerializerBase || serializer instanceof UnknownSerializer) {
      List<Property> properties = new ArrayList<>();
      serializer
          .properties()
          .forEachRemaining(
              each -> properties.add(unchecked(() -> describe((BeanPropertyWriter) each))));
      return properties;
    }
    return null;
  }

  private Property describe(BeanPropertyWriter property) throws IOException {
    JavaType content = property.getType();
    while (content.getContentType() != null && !content.getContentType().equals(content)) {
      content = content.getContentType();
    }
    JsonSerializer<Object> own = property.getSerializer();
    JsonSerializer<Object> serializer =
        own == null || own instanceof ContainerSerializer || own instanceof ReferenceTypeSerializer
            ? provider().findContentValueSerializer(content, property)
            : own;
    return new Property(
        property.getMember().getName(),
        content.getRawClass(),
        property.getClass(),
        serializer.getClass(),
        value -> unchecked(() -> write(serializer, property.getName(), value)));
  }

  private String write(JsonSerializer<Object> serializer, String name, Object value)
      throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = mapper.createGenerator(text)) {
      json.writeStartObject();
      json.writeFieldName(name);
      serializer.serialize(value, json, provider());
    }
    return text.toString();
  }

  @Override
  public String write(Object value) {
    return unchecked(
        () -> write(provider().findValueSerializer(value.getClass(), null), "value", value));
  }

  @Override
  public synchronized MapperView stock() {
    if (stock == null) {
      stock = new Jackson2View(new ObjectMapper());
    }
    return stock;
  }

  private static <T> T unchecked(ThrowingSupplier<T> work) {
    return work.get();
  }
}

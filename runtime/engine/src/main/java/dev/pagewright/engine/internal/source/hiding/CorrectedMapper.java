package dev.pagewright.engine.internal.source.hiding;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.pagewright.engine.internal.common.call.Causes;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.ToolException;
import java.util.Date;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.cfg.MapperBuilder;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.databind.ser.jackson.JsonValueSerializer;
import tools.jackson.databind.ser.std.StdConvertingSerializer;
import tools.jackson.databind.util.Converter;

/** A copy of a mapper, corrected where it would write a value unmasked or on the wrong day. */
public final class CorrectedMapper {
  private final ObjectMapper mapper;
  private final UnknownClasses classes;

  /** A mapper that can't be copied, and so not corrected. */
  private final @Nullable ObjectMapper fixed;

  public CorrectedMapper(@Nullable ObjectMapper original, UnknownClasses classes) {
    MapperBuilder<?, ?> copy;
    ObjectMapper fixed = null;
    try {
      copy = requireNonNullElseGet(original, JsonMapper::shared).rebuild();
    } catch (IllegalStateException e) {
      // A subclass of ObjectMapper that does not override rebuild().
      copy = JsonMapper.builder();
      fixed = original;
    }
    this.fixed = fixed;
    this.classes = classes;
    this.mapper =
        copy.addModule(new SimpleModule("pagewright").setSerializerModifier(new Corrections()))
            .addModule(new SimpleModule("pagewright-hiding").setSerializerModifier(classes))
            .build();
  }

  public UnknownClasses classes() {
    return classes;
  }

  /** Returns the JSON of the value at a path. */
  public String write(Object value, String path) {
    try {
      String json = mapper.writeValueAsString(value);
      if (fixed == null || holdsConverted(value)) {
        return json;
      }
      if (classes.hasLeftOut()) {
        throw new ToolException(
            "It holds members that are hidden, and the server's mapper has no rebuild() by which they could be left out.");
      }
      return fixed.writeValueAsString(value);
    } catch (RuntimeException e) {
      ToolException refusal = Causes.first(ToolException.class, e).orElseThrow(() -> e);
      throw new ToolException(
          "The field "
              + Quoting.show(path)
              + " can't be written. "
              + refusal.getMessage()
              + " The server's developer can add the field to the tool's hiddenFields, or convert it to a record.");
    }
  }

  private static boolean holdsConverted(Object value) {
    return Stream.of(value.getClass().getFields())
        .filter(field -> field.isAnnotationPresent(JsonValue.class))
        .map(field -> field.getAnnotation(JsonSerialize.class))
        .anyMatch(serialize -> serialize != null && serialize.converter() != Converter.None.class);
  }

  private static final class Corrections extends ValueSerializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public ValueSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> serializer) {
      if (serializer instanceof JsonValueSerializer) {
        return converting(config, bean, serializer);
      }
      return isJacksonsForDates(bean.getType(), serializer)
          ? new SqlDateSerializer(serializer, false)
          : serializer;
    }

    @Override
    public ValueSerializer<?> modifyKeySerializer(
        SerializationConfig config,
        JavaType type,
        BeanDescription.Supplier bean,
        ValueSerializer<?> serializer) {
      return isJacksonsForDates(type, serializer)
          ? new SqlDateSerializer(serializer, true)
          : serializer;
    }

    private static boolean isJacksonsForDates(JavaType type, ValueSerializer<?> serializer) {
      return type.isTypeOrSubTypeOf(Date.class)
          && serializer.getClass().getName().startsWith("tools.jackson.databind.");
    }

    /**
     * Generated code hands a property to its converter as the {@code @JsonValue} of a holder, where
     * Jackson heeds a serializer but skips a converter.
     */
    private static ValueSerializer<?> converting(
        SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> serializer) {
      AnnotatedMember value = bean.get().findJsonValueAccessor();
      Converter<Object, Object> converter =
          value == null ? null : config.findSerializationConverter(value);
      if (converter == null
          || config.getAnnotationIntrospector().findSerializer(config, value) != null) {
        return serializer;
      }
      StdConvertingSerializer converting = new StdConvertingSerializer(converter);
      return JsonValueSerializer.construct(
          config, bean.getType(), value.getType(), false, null, converting, value);
    }
  }
}

package dev.pagewright.engine.internal.source.hiding;

import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one of the application's mappers, of Jackson 2 or 3, does with a class. */
public interface MapperView {
  /**
   * A host's mappers. It gives them to the builder as an interceptor, so that each server that is
   * built from it has them, and they are asked for only once the application has started.
   */
  interface Source extends ToolInterceptor {
    List<MapperView> mappers();

    @Override
    default ToolResult intercept(ToolContext context, Invocation call) throws Exception {
      return call.proceed();
    }
  }

  /**
   * A property as the mapper writes it.
   *
   * @param member the name of its field or getter
   * @param content its class, or that of the items in it
   * @param writer the class that fetches its value and has it written
   * @param serializer the class that writes the content
   * @param write gives the JSON of a content, were it this property's
   */
  record Property(
      String member,
      Class<?> content,
      Class<?> writer,
      Class<?> serializer,
      Function<Object, String> write) {}

  @Nullable Class<?> mixInOf(Class<?> type);

  Class<?> serializerOf(Class<?> type);

  /** Returns the properties of a class, or null if its serializer does not go through them. */
  @Nullable List<Property> propertiesOf(Class<?> type);

  String write(Object value);

  /** Returns a mapper of the same Jackson with no settings. */
  MapperView stock();
}

package dev.pagewright.processor.internal.framework;

import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Role;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every paging framework. */
public final class Frameworks {
  /** Plain Java comes last, since the pages of the others are also iterable. */
  private static final List<PagingFramework> ALL =
      List.of(new SpringData(), new JakartaData(), new Sql(), new PlainJava());

  private Frameworks() {}

  /** Returns the role that a parameter has by its type alone, or null. */
  public static @Nullable Role roleOf(String type) {
    return ALL.stream()
        .flatMap(framework -> Stream.ofNullable(framework.roles().get(type)))
        .findFirst()
        .orElse(null);
  }

  /** Returns what each of them lists, in their order. */
  public static <T> List<T> all(Function<PagingFramework, List<T>> part) {
    return ALL.stream().flatMap(framework -> part.apply(framework).stream()).toList();
  }

  /** Returns the class of the Boot starter that runs such a source, or null if it needs none. */
  public static @Nullable String starterClassOf(Container container) {
    return container.equals(SpringData.SPECIFICATION)
        ? SpringData.ATTRIBUTES.canonicalName()
        : null;
  }

  /** Returns what writes the query of a method that may be a framework's own, or else null. */
  public static Container.@Nullable Reader shortcutOf(DeclaredTool tool) {
    return SpringData.mayBeStockFindAll(tool) ? SpringData::allEntities : null;
  }

  /** Returns whether the annotation names the fields that such a source pushes down. */
  public static boolean takesPushDown(Container container) {
    return container.equals(SpringData.SPECIFICATION);
  }
}

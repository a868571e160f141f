package dev.pagewright.spring.internal.mapper;

import dev.pagewright.engine.internal.source.hiding.Jackson3View;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.PagewrightServer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Lazy;
import org.springframework.util.ClassUtils;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.ObjectMapper;

/**
 * The mappers with which the application writes its own answers, of Jackson 2 or 3. A field that
 * they hide or mask fails the start. They are asked last, as any bean may still change one.
 */
@Lazy(false)
public final class ApplicationMappers
    implements MapperView.Source, OwnInterceptor, SmartInitializingSingleton {
  private static final String JACKSON_2 = "com.fasterxml.jackson.databind.ObjectMapper";
  private static final String MVC =
      "org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter";

  private final ApplicationContext context;
  private final Supplier<List<MapperView>> mappers = SingletonSupplier.of(this::find)::obtain;

  ApplicationMappers(ApplicationContext context) {
    this.context = context;
  }

  @Override
  public void afterSingletonsInstantiated() {
    Engine.of(context.getBean("pagewrightServer", PagewrightServer.class)).checkFields(mappers());
  }

  @Override
  public List<MapperView> mappers() {
    return mappers.get();
  }

  private List<MapperView> find() {
    Set<Object> found = new LinkedHashSet<>(mainBeansOf(ObjectMapper.class));
    if (isPresent(JACKSON_2)) {
      found.addAll(
          mainBeansOf(ClassUtils.resolveClassName(JACKSON_2, getClass().getClassLoader())));
    }
    if (isPresent(MVC)) {
      found.addAll(ConverterMappers.of(context));
    }
    List<MapperView> views = new ArrayList<>();
    for (Object mapper : found) {
      views.add(
          mapper instanceof ObjectMapper three ? new Jackson3View(three) : Jackson2View.of(mapper));
    }
    return views;
  }

  private boolean isPresent(String className) {
    return ClassUtils.isPresent(className, getClass().getClassLoader());
  }

  /** Beside a primary mapper, the others are for such things as logs and caches. */
  private List<?> mainBeansOf(Class<?> type) {
    ObjectProvider<?> beans = context.getBeanProvider(type);
    Object primary = beans.getIfUnique();
    return primary == null ? beans.stream().toList() : List.of(primary);
  }
}

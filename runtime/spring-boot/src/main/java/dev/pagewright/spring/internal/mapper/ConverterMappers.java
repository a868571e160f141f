package dev.pagewright.spring.internal.mapper;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.context.ApplicationContext;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/** Finds the mappers of Spring MVC's message converters, which need not be beans. */
final class ConverterMappers {
  private ConverterMappers() {}

  static List<Object> of(ApplicationContext context) {
    List<Object> mappers = new ArrayList<>();
    for (RequestMappingHandlerAdapter adapter :
        context.getBeansOfType(RequestMappingHandlerAdapter.class).values()) {
      for (HttpMessageConverter<?> converter : adapter.getMessageConverters()) {
        // Not those that only write their own types, as Spring HATEOAS's do.
        if (converter.canWrite(Map.class, MediaType.APPLICATION_JSON)) {
          // Spring 6 has the first for Jackson 2, and Spring 7 the second for Jackson 3.
          Stream.of("getObjectMapper", "getMapper")
              .map(name -> ReflectionUtils.findMethod(converter.getClass(), name))
              .filter(
                  getter ->
                      getter != null && getter.getReturnType().getName().contains(".jackson."))
              .forEach(
                  getter ->
                      mappers.add(
                          requireNonNull(
                              ReflectionUtils.invokeMethod(requireNonNull(getter), converter))));
        }
      }
    }
    return mappers;
  }
}

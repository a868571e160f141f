package dev.pagewright.spring.internal.access;

import dev.pagewright.annotations.internal.SecurityAnnotations;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.spring.internal.advice.BeanMethod;
import dev.pagewright.spring.internal.advice.BeanTool;
import jakarta.annotation.security.DenyAll;
import jakarta.annotation.security.RolesAllowed;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.Advisor;
import org.springframework.aop.PointcutAdvisor;
import org.springframework.aop.support.ExpressionPointcut;
import org.springframework.core.annotation.MergedAnnotation;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.security.access.annotation.Secured;
import org.springframework.security.access.prepost.PostAuthorize;
import org.springframework.security.access.prepost.PostFilter;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.access.prepost.PreFilter;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;

/** Finds the security annotations on a tool's methods, and whether anything enforces them. */
public final class MethodSecurity {
  private MethodSecurity() {}

  /** Returns what guards all of a tool's methods, as it is written, or null if nothing does. */
  static @Nullable String guardOf(BeanTool tool) {
    List<List<String>> guards = tool.methods().stream().map(MethodSecurity::guardsOf).toList();
    return guards.isEmpty() || guards.stream().anyMatch(List::isEmpty)
        ? null
        : String.join(" and ", guards.get(0));
  }

  /**
   * Returns whether an advisor only decides who may call a tool, whatever its arguments and rows.
   */
  public static boolean onlyAdmits(Advisor advisor, BeanTool tool) {
    String guard = guardOf(tool);
    return guard != null
        && !guard.contains("#")
        && !guard.contains("@Post")
        && advisor.getAdvice().getClass().getName().startsWith("org.springframework.security.")
        && Stream.of("preAuthorize", "secured", "rolesAllowed")
            .anyMatch(probe -> tellsApart(advisor, ClassUtils.getMethod(Probe.class, probe)));
  }

  private static boolean tellsApart(Advisor advisor, Method probe) {
    return BeanMethod.applies(advisor, probe, Probe.class)
        && !BeanMethod.applies(advisor, ClassUtils.getMethod(Probe.class, "plain"), Probe.class);
  }

  private static List<String> guardsOf(BeanMethod method) {
    // An annotation on the method replaces one of its type on the class.
    Map<Class<?>, MergedAnnotation<?>> applying = on(method.implemented().getDeclaringClass());
    applying.putAll(on(method.declared()));
    applying.putAll(on(method.implemented()));
    for (Class<?> type : on(method.beanClass()).keySet()) {
      if (!applying.containsKey(type)) {
        throw unenforced(
            type,
            method,
            "On a class, it does not cover the methods that the class inherits. Override the method.");
      }
    }
    List<String> guards = new ArrayList<>();
    applying.forEach(
        (type, annotation) -> {
          if (method.advice().stream().noneMatch(layer -> enforces(layer.advisor(), type))) {
            throw unenforced(type, method, remedy(type, method));
          }
          // It only takes items out of an argument.
          if (!type.getSimpleName().equals("PreFilter")) {
            guards.add(written(annotation));
          }
        });
    return guards;
  }

  private static Map<Class<?>, MergedAnnotation<?>> on(AnnotatedElement element) {
    Map<Class<?>, MergedAnnotation<?>> found = new LinkedHashMap<>();
    MergedAnnotations.from(element, MergedAnnotations.SearchStrategy.TYPE_HIERARCHY).stream()
        .filter(each -> SecurityAnnotations.NAMES.contains(each.getType().getSimpleName()))
        .forEach(each -> found.putIfAbsent(each.getType(), each));
    return found;
  }

  private static String written(MergedAnnotation<? extends Annotation> annotation) {
    Object value = annotation.getValue("value").orElse("");
    String text =
        value instanceof Object[] several
            ? StringUtils.arrayToDelimitedString(several, ", ")
            : value.toString();
    return "@" + annotation.getType().getSimpleName() + (text.isEmpty() ? "" : "(" + text + ")");
  }

  /** Takes an advisor that runs around the annotated method. */
  private static boolean enforces(Advisor advisor, Class<?> annotation) {
    Method probe = Probe.with(annotation);
    if (probe != null) {
      return tellsApart(advisor, probe);
    }
    // Another library enforces its annotation with advice of its own, or an aspect names it.
    String library = annotation.getName().replaceFirst("^((?:\\w+\\.){1,3}).*", "$1");
    return advisor.getAdvice().getClass().getName().startsWith(library)
        || (advisor instanceof PointcutAdvisor aspect
            && aspect.getPointcut() instanceof ExpressionPointcut pointcut
            && (pointcut.getExpression() + " " + advisor.getAdvice())
                .contains(annotation.getSimpleName()));
  }

  private static String remedy(Class<?> annotation, BeanMethod method) {
    if (!method.canBeAdvised()) {
      return "No proxy sees a static or final method. Make it neither.";
    }
    String option =
        switch (annotation.getPackageName()) {
          case "org.springframework.security.access.prepost" -> "";
          case "org.springframework.security.access.annotation" -> "(securedEnabled = true)";
          case "jakarta.annotation.security" -> "(jsr250Enabled = true)";
          default -> null;
        };
    return option == null
        ? "Turn on its library's advice for beans, or put @PreAuthorize in its place."
        : "Put @EnableMethodSecurity"
            + option
            + " on a @Configuration class, and serve the bean that Spring injects.";
  }

  private static SetupException unenforced(Class<?> annotation, BeanMethod method, String remedy) {
    return new SetupException(
        "Nothing enforces @"
            + annotation.getSimpleName()
            + " on "
            + method
            + ", so it would keep no caller from that tool. "
            + remedy);
  }

  /** Methods to ask an advisor about, since Spring Security's don't say what they enforce. */
  public abstract static class Probe {
    static @Nullable Method with(Class<?> annotation) {
      return Stream.of(Probe.class.getDeclaredMethods())
          .filter(method -> Stream.of(method.getAnnotations()).anyMatch(annotation::isInstance))
          .findFirst()
          .orElse(null);
    }

    public abstract void plain();

    @PreAuthorize("true")
    public abstract void preAuthorize();

    @PostAuthorize("true")
    public abstract void postAuthorize();

    @PreFilter("true")
    public abstract void preFilter(List<?> items);

    @PostFilter("true")
    public abstract List<?> postFilter();

    @Secured("ROLE")
    public abstract void secured();

    @RolesAllowed("ROLE")
    public abstract void rolesAllowed();

    @DenyAll
    public abstract void denyAll();
  }
}

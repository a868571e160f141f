package dev.pagewright.spring.internal.advice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Target;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.Advisor;
import org.springframework.aop.Pointcut;
import org.springframework.aop.PointcutAdvisor;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.support.MethodMatchers;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** A method that a tool calls, on the bean that it calls it on. */
public final class BeanMethod {
  private final Target target;
  private final Method method;
  private final ListableBeanFactory beans;

  /**
   * Advice that runs around the method.
   *
   * @param proxy null if it is on a scoped bean, of which there is no instance yet
   */
  public record Layer(@Nullable Advised proxy, Advisor advisor, Class<?> targetClass) {}

  BeanMethod(Target target, String signature, ListableBeanFactory beans) {
    this.target = target;
    this.beans = beans;
    Class<?> type = target.type();
    this.method =
        Stream.concat(
                Stream.of(type.getMethods()),
                Stream.of(ReflectionUtils.getAllDeclaredMethods(type)))
            .filter(each -> !each.isBridge() && signature.startsWith(each.getName() + "("))
            .filter(each -> signatureOf(each, type).equals(signature))
            .findFirst()
            .orElseThrow(
                () ->
                    new SetupException(
                        type.getName()
                            + " no longer has the method "
                            + signature
                            + ", which its generated tools call. Rebuild: mvn clean package."));
  }

  private static String signatureOf(Method method, Class<?> type) {
    return IntStream.range(0, method.getParameterCount())
        .mapToObj(i -> ResolvableType.forMethodParameter(method, i, type).toClass().getSimpleName())
        .collect(joining(", ", method.getName() + "(", ")"));
  }

  /** Returns the method as the type with the tool has it. */
  public Method declared() {
    return method;
  }

  /** Returns the method as the bean's class has it, which may override the declared one. */
  public Method implemented() {
    return ClassUtils.getMostSpecificMethod(method, beanClass());
  }

  /** Returns the class of the bean. For a repository that is an interface, it is a proxy class. */
  public Class<?> beanClass() {
    Class<?> ultimate = AopProxyUtils.ultimateTargetClass(target.repository());
    return ClassUtils.getUserClass(
        target.type().isAssignableFrom(ultimate) ? ultimate : target.repository().getClass());
  }

  /** Returns the object behind all proxies, or null if that is not always the same. */
  public @Nullable Object ultimateTarget() {
    List<Advised> proxies = proxies();
    return proxies.isEmpty()
        ? target.repository()
        : AopProxyUtils.getSingletonTarget(proxies.get(proxies.size() - 1));
  }

  /** Returns whether a proxy, if there is one, sees calls to the method. */
  public boolean canBeAdvised() {
    int modifiers = implemented().getModifiers();
    return !Modifier.isStatic(modifiers)
        && (!Modifier.isFinal(modifiers) || Proxy.isProxyClass(target.repository().getClass()));
  }

  /** Returns the proxies that a call passes, from the outside in. */
  public List<Advised> proxies() {
    List<Advised> proxies = new ArrayList<>();
    Object next = canBeAdvised() ? target.repository() : null;
    while (next instanceof Advised proxy) {
      proxies.add(proxy);
      next = AopProxyUtils.getSingletonTarget(proxy);
    }
    return proxies;
  }

  /** Returns the advice that a call passes, from the outside in. */
  public List<Layer> advice() {
    List<Layer> all = new ArrayList<>();
    for (Advised proxy : proxies()) {
      Class<?> type = proxy.getTargetClass() == null ? target.type() : proxy.getTargetClass();
      Stream.of(proxy.getAdvisors()).forEach(advisor -> all.add(new Layer(proxy, advisor, type)));
      if (!proxy.getTargetSource().isStatic()) {
        beans
            .getBeanProvider(Advisor.class)
            .forEach(advisor -> all.add(new Layer(null, advisor, requireNonNull(type))));
      }
    }
    return all.stream().filter(this::runsAround).toList();
  }

  /** A proxy has chosen its advisors for its bean already, and bean(...) can't be asked again. */
  private boolean runsAround(Layer layer) {
    Advised proxy = layer.proxy();
    if (proxy != null
        && proxy.isPreFiltered()
        && layer.advisor() instanceof PointcutAdvisor selective) {
      return MethodMatchers.matches(
          selective.getPointcut().getMethodMatcher(), method, layer.targetClass(), false);
    }
    return applies(layer.advisor(), method, layer.targetClass());
  }

  /** Returns whether an advisor would run around a method of a class. */
  public static boolean applies(Advisor advisor, Method method, Class<?> type) {
    if (!(advisor instanceof PointcutAdvisor selective)) {
      return true;
    }
    Pointcut pointcut = selective.getPointcut();
    return pointcut.getClassFilter().matches(type)
        && MethodMatchers.matches(pointcut.getMethodMatcher(), method, type, false);
  }

  @Override
  public String toString() {
    return target.type().getSimpleName() + "." + method.getName();
  }
}

package dev.pagewright.spring.internal.advice;

import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.Target;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.ListableBeanFactory;

/**
 * One annotated method's tools.
 *
 * @param served the names of those that are on
 * @param methods the annotated method, and then its siblings
 */
public record BeanTool(GeneratedTool<?> generated, List<String> served, List<BeanMethod> methods) {
  /** Returns the methods of a server that have a tool which is on. */
  public static List<BeanTool> allOf(Engine engine, ListableBeanFactory beans) {
    List<BeanTool> tools = new ArrayList<>();
    for (GeneratedTool<?> generated : engine.spec().tools()) {
      List<String> served =
          generated.definition(Offer.EVERYTHING).toolNames().stream()
              .filter(name -> engine.localTools().serves(name))
              .toList();
      Target target = generated.target();
      if (!served.isEmpty()) {
        tools.add(
            new BeanTool(
                generated,
                served,
                target.methods().stream()
                    .map(each -> new BeanMethod(target, each, beans))
                    .toList()));
      }
    }
    return tools;
  }
}

package dev.pagewright.engine.internal.tool.access;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A pattern for the names of tools, in which * stands for any text and ? for one character. */
public final class Glob implements Predicate<String> {
  private final Pattern pattern;

  public Glob(String glob) {
    StringBuilder regex = new StringBuilder();
    for (int i = 0; i < glob.length(); i++) {
      char next = glob.charAt(i);
      regex.append(next == '*' ? ".*" : next == '?' ? "." : Pattern.quote(String.valueOf(next)));
    }
    pattern = Pattern.compile(regex.toString());
  }

  @Override
  public boolean test(String name) {
    return pattern.matcher(name).matches();
  }
}

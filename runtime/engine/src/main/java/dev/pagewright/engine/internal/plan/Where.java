package dev.pagewright.engine.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.language.SoughtText;
import java.util.List;

/**
 * The conditions of a call.
 *
 * @param conditions on whole rows, all of which must hold: any on a list is within an {@code Any}
 * @param typed the items as they were sent, for an answer to repeat
 * @param sought the texts that fields are compared with
 */
public record Where(List<Expression> conditions, List<String> typed, List<SoughtText> sought) {}

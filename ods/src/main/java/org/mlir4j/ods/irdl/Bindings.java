package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Uniqued;

/** What each variable stands for while one type, attribute or op is checked. */
final class Bindings {
  private static final int MOST_RETRIES = 1_000_000;
  private final @Nullable Uniqued[] bound;

  /** The slots in the order that they were bound, so that a choice that fails can be undone. */
  private final int[] trail;

  private int size;
  private int retries;
  private @Nullable Variable failed;
  private @Nullable Uniqued failedOn;

  Bindings(int variables) {
    bound = new Uniqued[variables];
    trail = new int[variables];
  }

  /** Throws unless the member of this kind and name meets its constraint. */
  void require(Variable variable, Uniqued value, String kind, String name) {
    if (!match(variable, value)) {
      Variable cause = requireNonNull(failed);
      Uniqued earlier = bound[cause.slot()];
      throw MlirException.of(
          "%s '%s' needs %s, not %s",
          kind,
          name,
          earlier == null ? describe(cause) : earlier + " again",
          requireNonNull(failedOn));
    }
  }

  private static String describe(Variable variable) {
    return variable.form() == Variable.Form.ANY_OF
        ? variable.parts().stream().map(Variable::description).collect(Collectors.joining(" or "))
        : variable.description();
  }

  private boolean match(Variable variable, Uniqued value) {
    Uniqued earlier = bound[variable.slot()];
    if (earlier != null) {
      return earlier.equals(value) || fail(variable, value);
    }
    if (!variable.test().test(value)) {
      return fail(variable, value);
    }
    if (!(variable.form() == Variable.Form.ANY_OF
        ? matchOne(variable, value)
        : matchAll(variable, value))) {
      return false;
    }
    bound[variable.slot()] = value;
    trail[size++] = variable.slot();
    return true;
  }

  private boolean matchAll(Variable variable, Uniqued value) {
    for (int i = 0; i < variable.parts().size(); i++) {
      Uniqued subject =
          variable.form() == Variable.Form.PARAMETERS
              ? Variable.subject(requireNonNull(((Parametric) value).parameterAt(i)))
              : value;
      if (!match(variable.parts().get(i), subject)) {
        return false;
      }
    }
    return true;
  }

  private boolean matchOne(Variable variable, Uniqued value) {
    int before = size;
    for (int i = 0; i < variable.parts().size(); i++) {
      if (match(variable.parts().get(i), value)) {
        return true;
      }
      while (size > before) {
        bound[trail[--size]] = null;
      }
      if (++retries > MOST_RETRIES) {
        throw MlirException.of("its constraints take more than %s tries to check", MOST_RETRIES);
      }
    }
    return fail(variable, value);
  }

  private boolean fail(Variable variable, Uniqued value) {
    failed = variable;
    failedOn = value;
    return false;
  }
}

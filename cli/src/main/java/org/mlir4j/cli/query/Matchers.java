package org.mlir4j.cli.query;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;

/** The matchers, by name. */
final class Matchers {
  /** The parameters are as help shows them. */
  record Maker(String parameters, String summary, Function<MatcherReader, OpMatcher> arguments) {}

  private static final String FLAGS = "INCLUSIVE, OMIT_BLOCK_ARGUMENTS, OMIT_USES_FROM_ABOVE";

  final Map<String, Maker> byName = new LinkedHashMap<>();

  Matchers() {
    add(
        "hasOpName",
        "\"NAME\"",
        "Ops of this name",
        in -> {
          String name = in.string();
          return OpMatcher.of(op -> op.opName().equals(name));
        });
    add(
        "hasOpAttrName",
        "\"NAME\"",
        "Ops with an attribute or a property of this name",
        in -> {
          String name = in.string();
          return OpMatcher.of(op -> op.attribute(name) != null);
        });
    addConstants();
    add("allOf", "MATCHER, ...", "Ops that all of these match", in -> combine(in.matchers(), true));
    add(
        "anyOf",
        "MATCHER, ...",
        "Ops that one of these matches",
        in -> combine(in.matchers(), false));
    addSlices();
  }

  private void addConstants() {
    add("isConstantOp", "", "Constants", _ -> OpMatcher.of(op -> op.definition().isConstant()));
    integer("isZero", "0", WideInt::isZero);
    integer("isOne", "1", WideInt::isOne);
    integer("isNonZero", "other than 0", value -> !value.isZero());
    real("isZeroFloat", "0.0 or -0.0", WideFloat::isZero);
    real("isPosZeroFloat", "0.0", WideFloat::isPositiveZero);
    real("isNegZeroFloat", "-0.0", WideFloat::isNegativeZero);
    real("isOneFloat", "1.0", WideFloat::isOne);
    real("isPosInfFloat", "infinity", value -> value.isInfinite() && !value.isNegative());
    real("isNegInfFloat", "minus infinity", value -> value.isInfinite() && value.isNegative());
  }

  private void addSlices() {
    add(
        "getAllDefinitions",
        "MATCHER, DEPTH",
        "An op and those that it depends on, this many steps back",
        in -> new Slice(in.matcher(), _ -> false, in.count(), true, Slice.backward(false, false)));
    add(
        "getDefinitions",
        "MATCHER, DEPTH, " + FLAGS,
        "The same, with each choice true or false",
        in ->
            new Slice(
                in.matcher(),
                _ -> false,
                in.count(),
                in.truth(),
                Slice.backward(in.truth(), in.truth())));
    add(
        "getDefinitionsByPredicate",
        "MATCHER, STOP, " + FLAGS,
        "The same, as far back as ops that STOP matches",
        in ->
            new Slice(
                in.matcher(),
                in.matcher()::matches,
                Long.MAX_VALUE,
                in.truth(),
                Slice.backward(in.truth(), in.truth())));
    add(
        "getUsersByPredicate",
        "MATCHER, STOP, INCLUSIVE",
        "The ops that depend on an op, as far as ops that STOP matches",
        in ->
            new Slice(
                in.matcher(), in.matcher()::matches, Long.MAX_VALUE, in.truth(), Slice::forward));
  }

  private void add(
      String name,
      String parameters,
      String summary,
      Function<MatcherReader, OpMatcher> arguments) {
    byName.put(name, new Maker(parameters, summary, arguments));
  }

  private void integer(String name, String what, Predicate<WideInt> test) {
    add(
        name,
        "",
        "Integer constants and splats that are " + what,
        _ ->
            OpMatcher.of(
                op -> scalar(op) instanceof IntegerAttr number && test.test(number.value())));
  }

  private void real(String name, String what, Predicate<WideFloat> test) {
    add(
        name,
        "",
        "Float constants and splats that are " + what,
        _ ->
            OpMatcher.of(
                op -> scalar(op) instanceof FloatAttr number && test.test(number.value())));
  }

  private static @Nullable Attribute scalar(Operation op) {
    Attribute value = op.resultCount() == 1 ? op.resultAt(0).constant() : null;
    return value instanceof DenseElementsAttr dense && dense.isSplat() ? dense.elementAt(0) : value;
  }

  private static OpMatcher combine(List<OpMatcher> parts, boolean needsAll) {
    return op -> {
      List<Operation> shown = new ArrayList<>(0);
      for (OpMatcher part : parts) {
        Collection<Operation> found = part.match(op);
        if (found.isEmpty() == needsAll) {
          return found;
        }
        shown.addAll(found);
      }
      return shown;
    };
  }
}

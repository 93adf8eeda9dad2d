package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.pdl.Actions;
import org.mlir4j.pdl.Entities;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.OperationOp;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.RewriteOp;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.pdl.interp.PdlInterp;

/**
 * Writes the rewrite of one pattern as a function, whose arguments are the matched values that it
 * uses.
 */
final class RewriteWriter {
  /** It is in no block yet. */
  final Flow.FuncOp function;

  /** The pattern's values that the arguments stand for. */
  final List<Value> inputs = new ArrayList<>();

  /** The names of the ops that it makes. */
  final List<String> madeOps = new ArrayList<>();

  private final Builder builder;
  private final Block body;
  private final Map<Value, Value> lowered = new HashMap<>();

  RewriteWriter(PatternOp pattern, String name) {
    Context context = pattern.context();
    builder = new Builder(context).locateAt(pattern);
    function = PdlInterp.func(builder, name, FunctionType.get(context, List.of(), List.of()));
    body = function.body().addBlock();
    RewriteOp rewrite = pattern.rewrite();
    builder.insertAtEnd(body).locateAt(rewrite);
    String external = rewrite.name();
    if (external != null) {
      PdlInterp.applyRewrite(builder, List.of(), external, use(rewrite.allOperands()));
    } else {
      rewrite.bodyRegion().entry().forEach(this::lower);
    }
    PdlInterp.finalize(builder.locateAt(rewrite));
    function.setSignature(FunctionType.get(context, body.argumentTypes(), List.of()));
  }

  static List<Type> types(Object stored) {
    return ((ArrayAttr) stored).elements().stream().map(type -> ((TypeAttr) type).value()).toList();
  }

  static Value constant(Builder builder, EntityKind kind, Attribute stored) {
    return switch (kind) {
      case TYPE -> PdlInterp.createType(builder, ((TypeAttr) stored).value());
      case TYPES -> PdlInterp.createTypes(builder, types(stored));
      default -> PdlInterp.createAttribute(builder, stored);
    };
  }

  private List<Value> use(List<Value> values) {
    List<Value> used = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      used.add(use(values.get(i)));
    }
    return used;
  }

  private Value use(Value value) {
    return lowered.computeIfAbsent(
        value,
        _ -> {
          Attribute stored = Entities.constantOf(value.definingOp());
          if (stored != null) {
            return constant(builder, EntityKind.of(value), stored);
          }
          if (!isMatched(value)) {
            throw MlirException.at(
                value.location(), "this type is used before any operation gives it a value");
          }
          inputs.add(value);
          return body.addArgument(value.type(), value.location());
        });
  }

  private static boolean isMatched(Value value) {
    return value.parentBlock().parentOp() instanceof PatternOp;
  }

  private boolean isKnown(Value value) {
    return lowered.containsKey(value) || isMatched(value);
  }

  private void lower(Operation op) {
    builder.locateAt(op);
    switch (op) {
      case OperationOp made -> create(made);
      case Actions.ReplaceOp replace -> replace(replace);
      case Actions.EraseOp erase -> PdlInterp.erase(builder, use(erase.opValue()));
      case Actions.RangeOp range ->
          lowered.put(
              range.result(),
              PdlInterp.createRange(builder, range.result().type(), use(range.arguments())));
      case Entities.ResultOp result ->
          lowered.put(
              result.val(), PdlInterp.getResult(builder, use(result.parent()), result.index()));
      case Entities.ResultsOp group ->
          lowered.put(
              group.val(),
              PdlInterp.getResults(
                  builder, group.val().type(), use(group.parent()), group.index()));
      case Actions.ApplyNativeRewriteOp call -> {
        Operation applied =
            PdlInterp.applyRewrite(builder, call.resultTypes(), call.name(), use(call.args()));
        for (int i = 0; i < call.resultCount(); i++) {
          lowered.put(call.resultAt(i), applied.resultAt(i));
        }
      }
      default -> {
        if (Entities.constantOf(op) != null) {
          use(op.resultAt(0));
        }
      }
    }
  }

  /**
   * The result types are those given if all are known; or else inferred; or else those of the op
   * that it replaces.
   */
  private void create(OperationOp op) {
    String opName = requireNonNull(op.name());
    madeOps.add(opName);
    List<Value> operands = use(op.operandValues());
    List<Value> attributes = use(op.attributeValues());
    List<Value> given = op.typeValues();
    boolean known = !given.isEmpty() && given.stream().allMatch(this::isKnown);
    boolean inferred = !known && OperationOp.infersResults(op.context().catalog().op(opName));
    Value replaced = known || inferred ? null : op.replaced();
    if (!known && !inferred && replaced == null && !given.isEmpty()) {
      throw op.error("the result types of '%s' are not known, and cannot be inferred", opName);
    }
    List<Value> types =
        known
            ? use(given)
            : replaced != null ? List.of(typeOf(allResults(use(replaced)))) : List.of();
    Value made =
        PdlInterp.createOperation(
            builder, opName, operands, attributes, op.attributeValueNames(), types, inferred);
    lowered.put(op.handle(), made);
    readBackTypes(given, made);
  }

  /** A type that was not known stands for that of the new op's result from here on. */
  private void readBackTypes(List<Value> given, Value made) {
    for (int i = 0; i < given.size(); i++) {
      if (!isKnown(given.get(i))) {
        Position result = new Position().result(given, i);
        lowered.put(
            given.get(i),
            typeOf(
                result.step == Position.Step.RESULT
                    ? PdlInterp.getResult(builder, made, i)
                    : PdlInterp.getResults(
                        builder,
                        result.kind.type(builder.context()),
                        made,
                        (Integer) result.detail)));
      }
    }
  }

  private Value allResults(Value op) {
    return PdlInterp.getResults(builder, EntityKind.VALUES.type(builder.context()), op);
  }

  private Value typeOf(Value values) {
    return PdlInterp.getValueType(
        builder, EntityKind.of(values).types().type(builder.context()), values);
  }

  private void replace(Actions.ReplaceOp replace) {
    Value other = replace.replOperation();
    boolean hasNoResults =
        replace.opValue().definingOp() instanceof OperationOp old
            && old.typeValues().isEmpty()
            && isMatched(old.handle());
    List<Value> values =
        other == null
            ? use(replace.replValues())
            : hasNoResults ? List.of() : List.of(allResults(use(other)));
    if (values.isEmpty()) {
      PdlInterp.erase(builder, use(replace.opValue()));
    } else {
      PdlInterp.replace(builder, use(replace.opValue()), values);
    }
  }
}

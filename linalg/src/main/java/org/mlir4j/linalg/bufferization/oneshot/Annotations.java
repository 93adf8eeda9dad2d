package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.Bufferization;

/** Writes what the analysis found into attributes, for tests to check. */
final class Annotations {
  private Annotations() {}

  static void decisions(TensorFlow flow) {
    Context context = flow.root.context();
    for (Site site : flow.postOrder) {
      if (!site.accesses.isEmpty()) {
        List<Attribute> words =
            new ArrayList<>(
                Collections.nCopies(site.op.operandCount(), StringAttr.get(context, "none")));
        site.accesses.forEach(access ->
            words.set(access.use.index(), StringAttr.get(context, String.valueOf(access.inPlace))));
        site.op.setAttribute("__inplace_operands_attr__", ArrayAttr.get(context, words));
      }
    }
    if (flow.options().dumpAliasSets() && !flow.postOrder.isEmpty()) {
      aliasSets(flow);
    }
    if (flow.root instanceof FuncOp && flow.options().allows(flow.root)) {
      boundary(flow.functions().boundaryOf(flow.root));
    }
  }

  private static void aliasSets(TensorFlow flow) {
    Context context = flow.root.context();
    Function<Value, String> names = FilePrinter.valueNames(flow.root);
    Map<AliasSet, Attribute> listed = new HashMap<>();
    Function<List<Value>, ArrayAttr> setsOf =
        values ->
            ArrayAttr.get(
                context,
                values.stream()
                    .filter(TensorFlow::isTensor)
                    .map(value ->
                        listed.computeIfAbsent(
                            flow.node(value).set,
                            set ->
                                ArrayAttr.get(
                                    context,
                                    set.members.reversed().stream()
                                        .map(member ->
                                            StringAttr.get(context, names.apply(member.value)))
                                        .toList())))
                    .toList());
    for (Site site : flow.postOrder) {
      Operation op = site.op;
      if (op.allResults().stream().anyMatch(TensorFlow::isTensor)) {
        op.setAttribute("__opresult_alias_set_attr__", setsOf.apply(op.allResults()));
      }
      if (op.allRegions().stream()
          .flatMap(region -> region.blocks().stream())
          .flatMap(block -> block.arguments().stream())
          .anyMatch(TensorFlow::isTensor)) {
        op.setAttribute(
            "__bbarg_alias_set_attr__",
            ArrayAttr.get(
                context,
                op.allRegions().stream()
                    .map(region ->
                        ArrayAttr.get(
                            context,
                            region.blocks().stream()
                                .map(block -> setsOf.apply(block.arguments()))
                                .toList()))
                    .toList()));
      }
    }
  }

  private static void boundary(Boundary boundary) {
    FuncOp function = boundary.function;
    Context context = function.context();
    List<DictionaryAttr> attributes = new ArrayList<>(function.argumentAttributes());
    for (int i = 0; i < attributes.size(); i++) {
      if (function.type().inputs().get(i) instanceof TensorType) {
        String access =
            boundary.reads(i)
                ? (boundary.writes(i) ? "read-write" : "read")
                : (boundary.writes(i) ? "write" : "none");
        attributes.set(
            i, attributes.get(i).with(Bufferization.ACCESS, StringAttr.get(context, access)));
      }
    }
    function.setArgumentAttributes(attributes);
    List<Integer> same =
        IntStream.range(0, function.type().results().size())
            .map(boundary::sameArgument)
            .boxed()
            .toList();
    if (same.stream().anyMatch(argument -> argument >= 0)) {
      Attribute listed =
          ArrayAttr.get(
              context,
              same.stream().map(argument -> IntegerAttr.get(context.i64(), argument)).toList());
      function.returns().forEach(exit -> exit.setAttribute("__equivalent_func_args__", listed));
    }
  }

  static void conflict(int number, TensorNode origin, Access read, Access write) {
    mark(write.site, number, "CONFL-WRITE: " + write.use.index());
    mark(read.site, number, "READ: " + read.use.index());
    mark(
        origin.owner,
        number,
        origin.value instanceof OpResult result
            ? "DEF: result " + result.index()
            : "DEF: bbArg " + ((BlockArgument) origin.value).index());
  }

  private static void mark(Site site, int number, String role) {
    site.op.setAttribute("C_" + number + "[" + role + "]", UnitAttr.get(site.op.context()));
  }
}

package org.mlir4j.gpu.nvvm;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A * B + C, of matrices that a warp holds in a documented order. The text names each group of
 * operands, and leaves out the types of elements that the registers imply.
 */
public abstract class WarpProductOp extends NvvmOp implements SizedOperandSegments {
  private static final List<String> ELEMENT_TYPES =
      List.of("multiplicandAPtxType", "multiplicandBPtxType");
  private static final List<String> MATRICES = List.of("A", "B", "C");

  @Property
  public abstract MmaShapeAttr shape();

  @Property
  public abstract @Nullable MmaType multiplicandAPtxType();

  @Property
  public abstract @Nullable MmaType multiplicandBPtxType();

  @Operand(Takes.Data.class)
  public abstract OperandRange a();

  @Operand(Takes.Data.class)
  public abstract OperandRange b();

  @Operand(Takes.Data.class)
  public abstract OperandRange c();

  @Result(StructType.class)
  public abstract Value result();

  /** The operands after the matrices, by the widths of their integers. */
  private static Map<String, List<Integer>> furtherGroups(String opName) {
    Map<String, List<Integer>> groups = new LinkedHashMap<>();
    if (opName.contains(".sp.")) {
      Stream.of("sparseMetadata", "selector").forEach(name -> groups.put(name, List.of(32)));
    }
    if (opName.endsWith("block_scale")) {
      Stream.of("scaleA", "scaleB").forEach(name -> groups.put(name, List.of(32, 16, 16)));
    }
    return groups;
  }

  private static List<ValueName> group(OpParser in, String name) {
    in.expect(name);
    return in.operands('[', ']');
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    String opName = state.definition().name();
    List<List<ValueName>> matrices = MATRICES.stream().map(name -> group(in, name)).toList();
    List<Value> further = new ArrayList<>();
    furtherGroups(opName)
        .forEach((name, widths) ->
            further.addAll(
                in.resolve(
                    group(in, name), widths.stream().<Type>map(in.context()::integer).toList())));
    in.attributes(state);
    in.expect(':');
    List<Type> types = in.typesInParentheses();
    if (types.size() != MATRICES.size()) {
      throw in.error("it needs one type for the registers of each of A, B and C");
    }
    in.expect("->");
    state.addResult(in.type());
    for (int i = 0; i < types.size(); i++) {
      state.addOperands(in.resolve(matrices.get(i), types.get(i)));
      if (i < ELEMENT_TYPES.size() && state.property(ELEMENT_TYPES.get(i)) == null) {
        state.setProperty(ELEMENT_TYPES.get(i), MmaType.in(types.get(i), false));
      }
    }
    further.forEach(state::addOperand);
    if (opName.endsWith("sp.block_scale")) {
      state.setProperty("orderedMetadata", true);
    }
  }

  @Override
  public void printSyntax(OpPrinter out) {
    List<OperandRange> matrices = List.of(a(), b(), c());
    String end = mnemonic().equals("mma.sync") ? "] " : "]";
    int next = 0;
    for (int i = 0; i < matrices.size(); i++) {
      out.print(' ').print(MATRICES.get(i)).print('[').printValues(matrices.get(i)).print(end);
      next += matrices.get(i).size();
    }
    for (Map.Entry<String, List<Integer>> group : furtherGroups(opName()).entrySet()) {
      out.print(' ')
          .print(group.getKey())
          .print('[')
          .printValues(allOperands().subList(next, next + group.getValue().size()))
          .print(end);
      next += group.getValue().size();
    }
    List<String> implied = new ArrayList<>(List.of("operandSegmentSizes"));
    if (MmaType.in(a().getFirst().type(), false) == multiplicandAPtxType()) {
      implied.add(ELEMENT_TYPES.get(0));
    }
    if (MmaType.in(b().getFirst().type(), false) == multiplicandBPtxType()) {
      implied.add(ELEMENT_TYPES.get(1));
    }
    out.printAttributes(this, implied.toArray(String[]::new)).print(" : ");
    out.printFunctionType(
        matrices.stream().map(matrix -> matrix.getFirst().type()).toList(),
        List.of(result().type()));
  }

  final MmaType typeOfA() {
    return requireNonNull(multiplicandAPtxType());
  }

  final MmaType typeOfB() {
    return requireNonNull(multiplicandBPtxType());
  }

  @Override
  protected void verifySelf() {
    require(
        multiplicandAPtxType() != null && multiplicandBPtxType() != null,
        "the registers of A and B do not say the types of their elements, so it must name them");
    require(
        typeOfA().pairsWith(typeOfB()),
        "%s cannot be multiplied with %s",
        word(typeOfA()),
        word(typeOfB()));
    for (OperandRange matrix : List.of(a(), b(), c())) {
      require(
          Set.copyOf(Value.typesOf(matrix)).size() == 1, "each matrix needs registers of one type");
    }
  }

  final void requireShape(boolean exists) {
    require(
        exists, "there is no product of %s with the shape %s", word(typeOfA()), shape().geometry());
  }

  /** The registers of each thread for some elements that are spread over the warp. */
  final List<Type> registers(MmaType type, int elements) {
    return Collections.nCopies(
        elements * type.bits / (32 * Math.max(32, type.bits)), type.register(context()));
  }

  /** The type of the elements of C or of the result. */
  final MmaType sumType(Type registers) {
    MmaType type = MmaType.in(registers, true);
    require(
        typeOfA().sumsIn(type),
        "products of %s cannot be summed in %s",
        word(typeOfA()),
        registers);
    return requireNonNull(type);
  }

  /** Throws unless the operands and the result have the registers for these numbers of elements. */
  final void verifyRegisters(int inA, int inB, int inC) {
    requireRegisters("A", Value.typesOf(a()), registers(typeOfA(), inA));
    requireRegisters("B", Value.typesOf(b()), registers(typeOfB(), inB));
    requireRegisters("C", Value.typesOf(c()), registers(sumType(c().getFirst().type()), inC));
    requireRegisters(
        "its result",
        ((StructType) result().type()).fields(),
        registers(sumType(result().type()), inC));
  }

  final String signature() {
    return MmaType.signature(
        typeOfA(), typeOfB(), sumType(c().getFirst().type()), sumType(result().type()));
  }
}

package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.op.GlobalVariableOp;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Symbol;

/** The variables that one conversion adds to the table of symbols around its ops. */
final class Globals {
  private final SymbolTable table;
  private final Block body;
  private final Map<String, Operation> builtIns = new HashMap<>();
  private int variables;
  private int texts;

  Globals(Operation scope) {
    table = new SymbolTable(scope);
    body = scope.regionAt(0).entry();
    for (Operation op : body) {
      if (op instanceof GlobalVariableOp variable) {
        variables++;
        String name = variable.builtIn();
        if (name != null) {
          builtIns.put(name, variable);
        }
      }
    }
  }

  /** Reads an input of the device. */
  Value read(SpirvBuilder b, BuiltIn input, Type type) {
    String name = Enumerants.spell(Set.of(input));
    Operation variable = builtIns.get(name);
    if (variable == null) {
      variable =
          add(
              b,
              variable(
                      b,
                      "__builtin__" + name + "__",
                      SpirvPointerType.get(type, StorageClass.INPUT))
                  .setProperty("built_in", name),
              body.firstOp());
      builtIns.put(name, variable);
    }
    return b.load(address(b, variable));
  }

  /** A new variable, at the top of the table. */
  Operation allocate(SpirvBuilder b, Type pointer) {
    String kind =
        ((SpirvPointerType) pointer).storageClass() == StorageClass.WORKGROUP
            ? "__workgroup_mem__"
            : "__private_mem__";
    return add(b, variable(b, kind + variables, pointer), body.firstOp());
  }

  /** A new variable that holds a text and its terminating zero. */
  Operation text(SpirvBuilder b, byte[] bytes) {
    while (table.lookUp("printfMsg" + texts) != null) {
      texts++;
    }
    String name = "printfMsg" + texts;
    Operation anchor = body.firstOp();
    Type i8 = b.context().integer(8);
    List<Attribute> letters = new ArrayList<>();
    for (byte letter : Arrays.copyOf(bytes, bytes.length + 1)) {
      letters.add(
          nameOf(
              add(
                  b,
                  b.start("SpecConstant")
                      .setProperty("sym_name", name + "_sc" + letters.size())
                      .setAttribute("default_value", IntegerAttr.get(i8, letter)),
                  anchor)));
    }
    Type array = SpirvArrayType.get(i8, letters.size(), 0);
    Operation whole =
        add(
            b,
            b.start("SpecConstantComposite")
                .setProperty("sym_name", name + "_scc")
                .setAttribute("type", TypeAttr.get(array))
                .setAttribute("constituents", ArrayAttr.get(b.context(), letters)),
            anchor);
    return add(
        b,
        variable(b, name, SpirvPointerType.get(array, StorageClass.UNIFORM_CONSTANT))
            .setAttribute("initializer", nameOf(whole))
            .setAttribute("Constant", UnitAttr.get(b.context())),
        anchor);
  }

  static OpState variable(SpirvBuilder b, String name, Type pointer) {
    return b.start("GlobalVariable")
        .setProperty("sym_name", name)
        .setAttribute("type", TypeAttr.get(pointer));
  }

  static Value address(SpirvBuilder b, Operation variable) {
    return address(
        b, nameOf(variable), ((TypeAttr) requireNonNull(variable.attribute("type"))).value());
  }

  static Value address(SpirvBuilder b, SymbolRefAttr name, Type pointer) {
    return b.value(b.start("mlir.addressof").setAttribute("variable", name).addResult(pointer));
  }

  private static SymbolRefAttr nameOf(Operation symbol) {
    return SymbolRefAttr.get(symbol.as(Symbol.class).symbolName());
  }

  private Operation add(SpirvBuilder b, OpState state, @Nullable Operation anchor) {
    Operation symbol = new Builder(b.context()).insertAt(body, anchor).create(state);
    table.insert(symbol);
    variables += symbol instanceof GlobalVariableOp ? 1 : 0;
    return symbol;
  }
}

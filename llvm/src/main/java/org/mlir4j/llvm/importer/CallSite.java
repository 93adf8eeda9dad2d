package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.llvm.attribute.AsmDialect;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.MetadataType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.VoidType;

/** The parts that calls of every kind have, as they are written. */
final class CallSite {
  final @Nullable Set<FastMathFlag> fastMath;
  final CallingConvention convention;
  final DictionaryAttr resultAttributes;
  final Type result;

  /** The callee's type, if all of it is written. */
  private final @Nullable LlvmFunctionType stated;

  private final List<Type> types;

  /** The global that is called, if one is named. */
  final @Nullable Global global;

  /** The address that is called, if it is any other value. */
  final @Nullable Value address;

  /** The parts of an op, if inline assembly is called. */
  final @Nullable OpState assembly;

  /** Values, or what {@link Operands#metadata} gives. */
  final List<@Nullable Object> arguments = new ArrayList<>();

  final List<DictionaryAttr> argumentAttributes = new ArrayList<>();
  final AttributeSet attributes = new AttributeSet();
  final List<Attribute> bundleTags = new ArrayList<>(0);
  final List<List<Value>> bundles = new ArrayList<>(0);

  /** Reads what follows the opcode. */
  CallSite(Operands operands) {
    Readers read = operands.read;
    Lexer in = read.in();
    fastMath = Flags.fastMath(in);
    convention = Keywords.convention(in);
    resultAttributes = read.attributes().ofParameter();
    int space = read.types().addressSpace(0);
    Type written = read.types().type();
    int start = in.offset();
    Word name = in.peek() == '@' ? in.name('@') : null;
    assembly = name == null && in.accept("asm") ? assembly(operands) : null;
    address =
        name == null && assembly == null
            ? operands.value(PointerType.get(written.context(), space))
            : null;
    types = arguments(operands);
    stated = written instanceof LlvmFunctionType whole ? whole : null;
    result = stated != null ? stated.returnType() : written;
    if (stated != null && !fits(stated)) {
      throw MlirException.of("the arguments do not fit %s", stated);
    }
    global = name == null ? null : callee(read.unit(), name, start);
    read.attributes().ofFunction(attributes);
    if (in.accept('[')) {
      while (in.hasItem(bundles.isEmpty(), ']')) {
        bundle(operands);
      }
    }
  }

  /** An intrinsic needs no declaration. */
  private Global callee(Unit unit, Word name, int start) {
    if (unit.symbols.find(name) != null || !name.text.startsWith("llvm.")) {
      return unit.symbols.use(name, start);
    }
    Global intrinsic = new Global(name);
    intrinsic.type = type();
    return intrinsic;
  }

  /** The type that the callee is called as. */
  LlvmFunctionType type() {
    return stated != null ? stated : LlvmFunctionType.get(result, types, false);
  }

  private static OpState assembly(Operands operands) {
    Lexer in = operands.read.in();
    OpState state =
        operands
            .fresh("inline_asm")
            .setProperty("has_side_effects", in.accept("sideeffect"))
            .setProperty("is_align_stack", in.accept("alignstack"))
            .setProperty(
                "asm_dialect", in.accept("inteldialect") ? AsmDialect.INTEL : AsmDialect.ATT);
    if (in.at("unwind")) {
      throw in.error("assembly that can unwind cannot be imported");
    }
    state.setAttribute("asm_string", in.stringAttr());
    in.expect(',');
    return state.setAttribute("constraints", in.stringAttr());
  }

  private List<Type> arguments(Operands operands) {
    Lexer in = operands.read.in();
    List<Type> types = new ArrayList<>();
    in.expect('(');
    while (in.hasItem(types.isEmpty(), ')')) {
      if (in.accept("...")) {
        in.expect(')');
        break;
      }
      Type argument = operands.read.types().type();
      types.add(argument);
      argumentAttributes.add(operands.read.attributes().ofParameter());
      arguments.add(
          argument instanceof MetadataType ? operands.metadata() : operands.value(argument));
    }
    return types;
  }

  private void bundle(Operands operands) {
    Lexer in = operands.read.in();
    bundleTags.add(in.stringAttr());
    List<Value> values = new ArrayList<>();
    in.expect('(');
    while (in.hasItem(values.isEmpty(), ')')) {
      values.add(operands.typed());
    }
    bundles.add(values);
  }

  /** The arguments, which must not be metadata. */
  List<Value> values() {
    List<Value> values = new ArrayList<>(arguments.size() + 1);
    for (Object argument : arguments) {
      if (!(argument instanceof Value value)) {
        throw MlirException.of("a call that passes metadata to this function cannot be imported");
      }
      values.add(value);
    }
    return values;
  }

  List<Type> results() {
    return result instanceof VoidType ? List.of() : List.of(result);
  }

  /** Whether a function of a type takes these arguments and gives this result. */
  boolean fits(LlvmFunctionType function) {
    List<Type> fixed = function.signature().inputs();
    boolean fits =
        function.returnType() == result
            && (function.isVariadic()
                ? types.size() >= fixed.size()
                : types.size() == fixed.size());
    for (int i = 0; fits && i < fixed.size(); i++) {
      fits = fixed.get(i) == types.get(i);
    }
    return fits;
  }
}

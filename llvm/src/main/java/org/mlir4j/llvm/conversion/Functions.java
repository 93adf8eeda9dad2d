package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ModRef;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the signature of a function, for any dialect that has functions. */
public final class Functions {
  static final String CANNOT_PASS =
      "a type has no conversion, or is a memref that a bare pointer cannot describe";
  private static final String LINKAGE = "llvm.linkage";
  private static final String VARIADIC = "func.varargs";
  static final String READS_NOTHING = "llvm.readnone";
  private static final Set<String> CONSUMED =
      Set.of(
          LINKAGE, VARIADIC, READS_NOTHING, "sym_name", "function_type", "arg_attrs", "res_attrs");

  private Functions() {}

  /**
   * Replaces a function with an {@code llvm.func} that has its body, and with the C wrapper that it
   * may ask for; or declines.
   */
  public static boolean lower(
      FunctionLike function, Convention convention, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Operation op = function.op();
    List<Type> inputs = function.signature().inputs();
    List<DictionaryAttr> attributes = function.argumentAttributes();
    Type returned = convention.returnType(code.types(), function.signature().results());
    if (returned == null || !convention.canPass(code.types(), inputs)) {
      return rewriter.decline(CANNOT_PASS);
    }
    List<List<Type>> parameters = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      parameters.add(
          isIndirect(attributes.get(i), inputs.get(i), code.types())
              ? List.of(code.pointer())
              : requireNonNull(convention.parameters(code.types(), inputs.get(i))));
    }
    LLVMFuncOp lowered = header(function, returned, parameters, code);
    if (convention == Convention.DESCRIPTORS && op.attribute(RequestCWrappers.ATTRIBUTE) != null) {
      new CWrapper(function, lowered, code).build();
    }
    if (!function.isDeclaration()) {
      rewriter.moveRegion(function.functionBody(), lowered.body());
      receive(lowered.body().entry(), parameters, attributes, convention, rewriter);
      for (Block block = lowered.body().entry().nextBlock();
          block != null;
          block = block.nextBlock()) {
        if (!block.hasPredecessors()) {
          rewriter.convertArguments(block);
        }
      }
    }
    if (!lowered.linkage().suitsFunction(lowered.isDeclaration())) {
      throw op.error(
          "it asks for %s linkage, which a function %s a body cannot have in LLVM",
          lowered.linkage().keyword(), lowered.isDeclaration() ? "without" : "with");
    }
    return rewriter.erase(op);
  }

  /** The lowered function without a body, given the parameters that each argument takes. */
  private static LLVMFuncOp header(
      FunctionLike function, Type returned, List<List<Type>> parameters, LlvmBuilder code) {
    Operation op = function.op();
    List<DictionaryAttr> attributes = function.argumentAttributes();
    List<Type> flat = new ArrayList<>();
    List<DictionaryAttr> flatAttributes = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      List<Type> parts = parameters.get(i);
      for (int n = 0; n < parts.size(); n++) {
        flat.add(parts.get(n));
        flatAttributes.add(
            parts.size() == 1
                ? converted(attributes.get(i), code.types())
                : op.context().emptyDictionary());
      }
    }
    boolean variadic = op.attribute(VARIADIC) instanceof IntegerAttr flag && !flag.isZero();
    LLVMFuncOp lowered =
        declare(
            op,
            function.symbolName().value(),
            LlvmFunctionType.get(returned, flat, variadic),
            code.builder());
    lowered.setArgumentAttributes(flatAttributes);
    if (function.signature().results().size() == 1) {
      lowered.setResultAttributes(function.resultAttributes());
    }
    if (op.attribute(LINKAGE) != null) {
      inherit(op, LINKAGE, lowered, "linkage");
    }
    if (op.attribute(READS_NOTHING) != null) {
      ModRef none = ModRef.NONE;
      lowered.setAttribute(
          "memory_effects",
          Llvm.memoryEffectsAttr(op.context(), none, none, none, none, none, none));
    }
    return lowered;
  }

  /** Copies an attribute, which must fit if it becomes a property. */
  private static void inherit(Operation original, String from, LLVMFuncOp function, String to) {
    Attribute value = requireNonNull(original.attribute(from));
    int index = function.definition().propertyIndex(to);
    AttributeKind<?> kind = index < 0 ? null : function.definition().propertyAt(index).kind();
    if (kind != null && !kind.accepts(value)) {
      throw original.error("for LLVM, '%s' must be %s, not %s", from, kind.description(), value);
    }
    function.setAttribute(to, value);
  }

  /** A function with those attributes of the original that lowering does not use up. */
  static LLVMFuncOp declare(
      Operation original, String name, LlvmFunctionType type, Builder builder) {
    LLVMFuncOp function = Llvm.function(builder, name, type);
    for (NamedAttribute attribute : original.allAttributes()) {
      if (!CONSUMED.contains(attribute.name().value())) {
        inherit(original, attribute.name().value(), function, attribute.name().value());
      }
    }
    return function;
  }

  private static void receive(
      Block entry,
      List<List<Type>> parameters,
      List<DictionaryAttr> attributes,
      Convention convention,
      ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Iterator<Value> arguments = entry.arguments().iterator();
    Iterator<DictionaryAttr> described = attributes.iterator();
    rewriter.convertArguments(
        entry,
        parameters,
        parts -> {
          Value old = arguments.next();
          boolean indirect = isIndirect(described.next(), old.type(), code.types());
          if (!old.isUsed()) {
            return parts;
          }
          rewriter.insertAtStart(entry);
          return List.of(
              indirect
                  ? Llvm.load(rewriter, code.types().require(old.type()), parts.getFirst())
                  : convention.receive(code, old.type(), parts));
        });
  }

  /** Whether a value that is no pointer is to be passed through one. */
  private static boolean isIndirect(DictionaryAttr attributes, Type type, LlvmTypeConverter types) {
    return !attributes.isEmpty()
        && !(types.convert(type) instanceof PointerType || type instanceof BaseMemRefType)
        && (attributes.get("llvm.byval") != null || attributes.get("llvm.byref") != null);
  }

  /** The types in attributes such as {@code llvm.byval} are converted too. */
  private static DictionaryAttr converted(DictionaryAttr attributes, LlvmTypeConverter types) {
    DictionaryAttr result = attributes;
    for (NamedAttribute entry : attributes.entries()) {
      if (entry.name().value().startsWith("llvm.")
          && entry.value() instanceof TypeAttr type
          && types.convert(type.value()) != null) {
        result = result.with(entry.name().value(), TypeAttr.get(types.require(type.value())));
      }
    }
    return result;
  }
}

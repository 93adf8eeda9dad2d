package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.SelectCaseOp;
import org.mlir4j.fortran.SelectOp;
import org.mlir4j.fortran.SelectRankOp;
import org.mlir4j.fortran.SelectionOp;
import org.mlir4j.fortran.UnreachableOp;
import org.mlir4j.fortran.attribute.CaseAttr;
import org.mlir4j.fortran.attribute.InlineFlag;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers calls and jumps. */
final class ControlPatterns {
  private static final Set<String> TRANSLATED =
      Set.of("callee", "fastmath", "arg_attrs", "res_attrs", "accessGroups", "inline_attr");

  private ControlPatterns() {}

  static void add(Patterns patterns) {
    patterns
        .values(CallOp.class, ControlPatterns::call)
        .effect(UnreachableOp.class, (code, _) -> Llvm.unreachable(code.rewriter()))
        .effect(SelectOp.class, ControlPatterns::jumpByValue)
        .effect(SelectRankOp.class, ControlPatterns::jumpByValue)
        .effect(SelectCaseOp.class, ControlPatterns::jumpByRange);
  }

  private static List<Value> call(Emission code, CallOp op) {
    List<Value> operands = code.rewriter().converted(op.args());
    List<Type> results = requireNonNull(code.rewriter().types().convertAll(op.resultTypes()));
    LlvmFunctionType type =
        LlvmFunctionType.get(
            op.context(),
            Value.typesOf(operands.subList(op.callee() == null ? 1 : 0, operands.size())),
            results.size() > 1 ? List.of(StructType.literal(op.context(), results)) : results,
            false);
    Operation call = Llvm.call(code.rewriter(), type, op.callee(), operands, CallingConvention.C);
    if (!op.fastmath().isEmpty()) {
      int flags = call.definition().propertyIndex("fastmathFlags");
      call.setPropertyAt(
          flags, call.definition().propertyAt(flags).encode(ValuePatterns.flags(op.fastmath())));
    }
    for (NamedAttribute entry : op.allAttributes()) {
      if (!TRANSLATED.contains(entry.name().value())) {
        call.setAttribute(entry.name().value(), entry.value());
      }
    }
    List<DictionaryAttr> attributes = op.argumentAttributes();
    if (attributes != null) {
      call.setAttribute(
          "arg_attrs",
          ArrayAttr.get(
              op.context(), attributes.stream().map(each -> lowered(code, each)).toList()));
    }
    if (op.resultAttributes() != null) {
      call.setAttribute("res_attrs", op.attribute("res_attrs"));
    }
    if (op.accessGroups() != null) {
      call.setAttribute("access_groups", op.attribute("accessGroups"));
    }
    for (InlineFlag flag : Objects.requireNonNullElse(op.inlining(), Set.<InlineFlag>of())) {
      call.setAttribute(flag.name().toLowerCase(Locale.ROOT), UnitAttr.get(op.context()));
    }
    return results.size() <= 1
        ? call.allResults()
        : IntStream.range(0, results.size())
            .mapToObj(i -> code.extract(call.resultAt(0), i))
            .toList();
  }

  /** The types in attributes such as {@code llvm.byval} are lowered too. */
  private static DictionaryAttr lowered(Emission code, DictionaryAttr attributes) {
    DictionaryAttr lowered = attributes;
    for (NamedAttribute entry : attributes.entries()) {
      if (entry.value() instanceof TypeAttr type) {
        lowered = lowered.with(entry.name().value(), TypeAttr.get(code.layouts().of(type.value())));
      }
    }
    return lowered;
  }

  private static List<Value> argumentsOf(Emission code, SelectionOp.Case taken) {
    List<Value> arguments = code.rewriter().converted(taken.arguments());
    Block block = code.rewriter().insertionBlock();
    Operation anchor = code.rewriter().insertionAnchor();
    code.rewriter().convertArguments(taken.target());
    code.rewriter().insertAt(block, anchor);
    return arguments;
  }

  private static void jumpByValue(Emission code, SelectionOp op) {
    List<SelectionOp.Case> cases =
        op.cases().stream().filter(each -> each.tag() instanceof IntegerAttr).toList();
    SelectionOp.Case otherwise =
        op.cases().stream()
            .filter(each -> each.tag() instanceof UnitAttr)
            .findFirst()
            .orElseThrow(() -> op.error("it needs a default case"));
    if (cases.isEmpty()) {
      Llvm.br(code.rewriter(), otherwise.target(), argumentsOf(code, otherwise));
    } else {
      Llvm.switchOn(
          code.rewriter(),
          code.wide(op.selector()),
          otherwise.target(),
          argumentsOf(code, otherwise),
          cases.stream()
              .map(each -> WideInt.of(Long.SIZE, ((IntegerAttr) each.tag()).longValue()))
              .toList(),
          cases.stream().map(SelectionOp.Case::target).toList(),
          cases.stream().map(each -> argumentsOf(code, each)).toList());
    }
  }

  /** A chain of comparisons, each in a block just before its target. */
  private static void jumpByRange(Emission code, SelectCaseOp op) {
    ConversionRewriter rewriter = code.rewriter();
    Type type = op.selector().type();
    if (type instanceof CharacterType) {
      throw op.error("a selection on strings cannot be lowered");
    }
    ICmpPredicate atMost = FirTypes.isUnsigned(type) ? ICmpPredicate.ULE : ICmpPredicate.SLE;
    Value selector = code.get(op.selector());
    List<SelectionOp.Case> cases = op.cases();
    List<List<Value>> compared =
        cases.stream().map(each -> rewriter.converted(each.compared())).toList();
    List<List<Value>> arguments = cases.stream().map(each -> argumentsOf(code, each)).toList();
    for (int i = 0; i < cases.size(); i++) {
      Block target = cases.get(i).target();
      Attribute tag = cases.get(i).tag();
      if (tag instanceof UnitAttr) {
        Llvm.br(rewriter, target, arguments.get(i));
        return;
      }
      Value bound = compared.get(i).getFirst();
      Value fits =
          tag instanceof CaseAttr.Point
              ? Llvm.icmp(rewriter, ICmpPredicate.EQ, selector, bound)
              : tag instanceof CaseAttr.Upper
                  ? Llvm.icmp(rewriter, atMost, selector, bound)
                  : Llvm.icmp(rewriter, atMost, bound, selector);
      Block second = tag instanceof CaseAttr.Interval ? before(target) : null;
      Block next = before(target);
      if (second != null) {
        Llvm.condBr(rewriter, fits, second, List.of(), next, List.of());
        fits = Llvm.icmp(rewriter.insertAtEnd(second), atMost, selector, compared.get(i).getLast());
      }
      Llvm.condBr(rewriter, fits, target, arguments.get(i), next, List.of());
      rewriter.insertAtEnd(next);
    }
    Llvm.unreachable(rewriter);
  }

  private static Block before(Block target) {
    Block block = new Block();
    target.parentRegion().insertBefore(target, block);
    return block;
  }
}

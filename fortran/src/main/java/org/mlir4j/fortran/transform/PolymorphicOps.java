package org.mlir4j.fortran.transform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.DTEntryOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.SelectTypeOp;
import org.mlir4j.fortran.SelectionOp;
import org.mlir4j.fortran.TypeInfoOp;
import org.mlir4j.fortran.attribute.TypeGuardAttr;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.TypeCodes;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Turns {@code select type} into comparisons, and calls of bindings into calls through the
 * description of the type.
 */
@PassDef(value = "fir-polymorphic-op", on = "builtin.module")
public record PolymorphicOps() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    RuntimeCalls runtime = new RuntimeCalls(module);
    Edits.where(module, context, PolymorphicOps::takes, piece -> convert(piece, runtime));
  }

  /** Whether the pass is for this op. */
  public static boolean takes(Operation op) {
    return op instanceof SelectTypeOp || op instanceof DispatchOp;
  }

  /** Converts what is inside an op. */
  public static void convert(Operation root, RuntimeCalls runtime) {
    Edits.inOrder(
        root,
        PolymorphicOps::takes,
        (op, rewriter) -> {
          if (op instanceof DispatchOp call) {
            dispatch(call, runtime.symbols(), rewriter);
          } else {
            select((SelectTypeOp) op, runtime, rewriter);
          }
        });
  }

  private static GlobalOp description(Operation user, Type type, SymbolTable symbols) {
    if (type instanceof RecordType record
        && Names.descriptionOf(record, symbols::lookUp) instanceof GlobalOp global) {
      return global;
    }
    throw user.error("the module has no global that describes %s", type);
  }

  private static void dispatch(DispatchOp op, SymbolTable symbols, Rewriter rewriter) {
    Type declared = ((ClassType) op.object().type()).scalar();
    Type layout = description(op, declared, symbols).type();
    List<Operation> bindings =
        symbols.lookUp(((RecordType) declared).name()) instanceof TypeInfoOp info
                && !info.dispatchTable().isEmpty()
            ? info.dispatchTable().entry().ops()
            : List.of();
    int position =
        IntStream.range(0, bindings.size())
            .filter(i ->
                bindings.get(i) instanceof DTEntryOp entry && entry.method().equals(op.method()))
            .findFirst()
            .orElseThrow(() -> op.error("%s has no binding '%s'", declared, op.method()));
    Value table =
        Fir.load(
            rewriter,
            Fir.component(
                rewriter,
                Fir.convert(
                    rewriter, ReferenceType.get(layout), dynamicType(rewriter, op.object())),
                "binding"));
    if (!(table.type() instanceof BaseBoxType box)) {
      throw op.error("the description of %s has no table of bindings", declared);
    }
    Value binding =
        Fir.element(
            rewriter,
            Fir.boxAddr(rewriter, box.addressType(), table),
            Fir.index(rewriter, position));
    List<Value> operands = new ArrayList<>(op.args());
    operands.addFirst(
        Fir.convert(
            rewriter,
            FunctionType.get(op.context(), op.args().types(), op.resultTypes()),
            Fir.load(
                rewriter,
                Fir.component(rewriter, Fir.component(rewriter, binding, "proc"), "__address"))));
    CallOp call = Fir.call(rewriter, op.resultTypes(), operands);
    List.of("arg_attrs", "res_attrs", "procedure_attrs")
        .forEach(name -> call.setAttribute(name, op.attribute(name)));
    rewriter.replace(op, call);
  }

  private static Value dynamicType(Builder builder, Value box) {
    return Fir.boxTdesc(
        builder, Fir.typeDescType(builder.context(), NoneType.get(builder.context())), box);
  }

  /** Exact types come first, then classes from the most extended, then the default. */
  private static int priority(Attribute tag, SymbolTable symbols) {
    if (!(tag instanceof TypeGuardAttr.ClassIs guard)) {
      return tag instanceof UnitAttr ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    }
    Set<Type> ancestors = new HashSet<>();
    Type type = guard.guarded();
    while (type instanceof RecordType record && ancestors.add(type)) {
      type = symbols.lookUp(record.name()) instanceof TypeInfoOp info ? info.parentType() : null;
    }
    return -ancestors.size();
  }

  private static void select(SelectTypeOp op, RuntimeCalls runtime, Rewriter rewriter) {
    for (SelectionOp.Case each :
        op.cases().stream()
            .sorted(Comparator.comparingInt(one -> priority(one.tag(), runtime.symbols())))
            .toList()) {
      if (!(each.tag() instanceof TypeGuardAttr guard)) {
        rewriter.replace(op, Cf.br(rewriter, each.target(), each.arguments()));
        return;
      }
      Value fits = fits(op, guard, runtime, rewriter);
      Block next = new Block();
      each.target().parentRegion().insertBefore(each.target(), next);
      Cf.condBr(rewriter, fits, each.target(), each.arguments(), next, List.of());
      rewriter.insertAtEnd(next);
    }
    rewriter.replace(op, Fir.unreachable(rewriter));
  }

  private static Value fits(
      SelectTypeOp op, TypeGuardAttr guard, RuntimeCalls runtime, Rewriter rewriter) {
    Context context = op.context();
    if (guard instanceof TypeGuardAttr.TypeIs && !(guard.guarded() instanceof RecordType)) {
      Value code = Fir.integer(rewriter, context.integer(Byte.SIZE), TypeCodes.of(guard.guarded()));
      return Arith.cmpi(
          rewriter, CmpIPredicate.EQ, Fir.boxTypecode(rewriter, code.type(), op.selector()), code);
    }
    GlobalOp global = description(op, guard.guarded(), runtime.symbols());
    Value wanted =
        Fir.addressOf(
            rewriter, ReferenceType.get(global.type()), SymbolRefAttr.get(global.symbolName()));
    if (guard instanceof TypeGuardAttr.ClassIs) {
      Value address = Fir.convert(rewriter, RuntimeCalls.anyAddress(context), wanted);
      return runtime
          .call(
              rewriter,
              "_FortranAClassIs",
              List.of(context.i1()),
              RuntimeCalls.anyBox(rewriter, op.selector()),
              address)
          .resultAt(0);
    }
    Value actual = dynamicType(rewriter, op.selector());
    return Arith.cmpi(
        rewriter,
        CmpIPredicate.EQ,
        Fir.convert(rewriter, context.index(), wanted),
        Fir.convert(rewriter, context.index(), actual));
  }
}

package org.mlir4j.fortran.transform;

import static org.mlir4j.fortran.transform.RuntimeCalls.anyAddress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.AllocaOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.SaveResultOp;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Makes the caller give the place for a result that is an array, a derived type or a descriptor, as
 * a first argument.
 */
@PassDef("abstract-result")
public record AbstractResult(
    @Option(
            value = "Pass the place of an array or a derived type in a descriptor",
            name = "abstract-result-as-box")
        boolean asBox)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    SymbolTables symbols = new SymbolTables();
    Edits.where(root, context, AbstractResult::takes, piece -> convert(piece, symbols));
  }

  /** Converts an op and what is inside it. */
  public void convert(Operation root, SymbolTables symbols) {
    Edits.inOrder(
        root,
        AbstractResult::takes,
        (op, rewriter) -> {
          if (op instanceof AddrOfOp address) {
            FunctionType type = (FunctionType) address.address().type();
            Operation target = symbols.resolve(op, address.symbol());
            if (target == null || !followsC(target, type.results().getFirst())) {
              Calls.retype(address, lowered(type), rewriter);
            }
          } else if (op.has(FunctionLike.class)) {
            define(op.as(FunctionLike.class), rewriter);
          } else {
            call(op, rewriter);
          }
        });
  }

  /** Whether the pass is for this op. */
  public static boolean takes(Operation op) {
    List<Type> results = returnedBy(op);
    return results.size() == 1
        && (results.getFirst() instanceof SequenceType
            || results.getFirst() instanceof RecordType
            || results.getFirst() instanceof BaseBoxType);
  }

  /** The results of the procedure that an op defines, calls or takes the address of. */
  private static List<Type> returnedBy(Operation op) {
    if (op instanceof CallOp || op instanceof DispatchOp) {
      return op.resultTypes();
    }
    if (op instanceof AddrOfOp address && address.address().type() instanceof FunctionType type) {
      return type.results();
    }
    return op.regionCount() > 0 && op.has(FunctionLike.class)
        ? op.as(FunctionLike.class).signature().results()
        : List.of();
  }

  /** Whether a function or a call leaves a derived type to C's convention. */
  private static boolean followsC(Operation op, Type result) {
    Attribute flags = op.attribute(op instanceof FirOp ? "procedure_attrs" : "fir.proc_attrs");
    return result instanceof RecordType
        && !FirTypes.isCPointer(result)
        && flags != null
        && flags.toString().contains("bind_c");
  }

  private Type place(Type result) {
    return asBox && !(result instanceof BaseBoxType)
        ? BoxType.get(result)
        : ReferenceType.get(result);
  }

  private FunctionType lowered(FunctionType type) {
    Type result = type.results().getFirst();
    return FirTypes.isCPointer(result)
        ? type.withResults(List.of(anyAddress(type.context())))
        : FunctionType.get(
            type.context(),
            Stream.concat(Stream.of(place(result)), type.inputs().stream()).toList(),
            List.of());
  }

  private static Value addressIn(Builder builder, Value cPointer) {
    Fir.fieldIndex(
        builder,
        Fir.fieldType(builder.context()),
        "__address",
        FirTypes.pointeeOrSelf(cPointer.type()));
    return Fir.component(builder, cPointer, "__address");
  }

  private void define(FunctionLike function, Rewriter rewriter) {
    Operation op = function.op();
    Type result = function.signature().results().getFirst();
    if (followsC(op, result)) {
      return;
    }
    List<Operation> returns =
        function.functionBody().blocks().stream()
            .map(Block::terminator)
            .filter(end -> end.operandCount() == 1 && end.successorCount() == 0)
            .toList();
    if (FirTypes.isCPointer(result)) {
      function.setSignature(lowered(function.signature()));
      returns.forEach(end -> returnAddress(end, Edits.at(end, rewriter)));
    } else {
      returnInPlace(function, result, returns, rewriter);
    }
  }

  /** return c_ptr → return its address */
  private static void returnAddress(Operation end, Builder builder) {
    Value place =
        end.operandAt(0).definingOp() instanceof LoadOp load && load.nextOp() == end
            ? load.memref()
            : Variables.spill(builder, end.operandAt(0));
    Value address = Fir.load(builder, addressIn(builder, place));
    end.useAt(0).set(Fir.convert(builder, anyAddress(end.context()), address));
  }

  /**
   * The first variable that is returned becomes the caller's place. Other values are stored there.
   */
  private void returnInPlace(
      FunctionLike function, Type result, List<Operation> returns, Rewriter rewriter) {
    Operation op = function.op();
    BitSet only = new BitSet();
    only.set(0);
    function.eraseResults(only);
    function.insertArgument(0, place(result), op.context().emptyDictionary(), op.location());
    if (function.isDeclaration()) {
      return;
    }
    Block entry = function.functionBody().entry();
    Value place =
        entry.argument(0).type() instanceof BoxType
            ? Fir.boxAddr(
                rewriter.insertAtStart(entry).locateAt(op),
                ReferenceType.get(result),
                entry.argument(0))
            : entry.argument(0);
    boolean adopted = false;
    for (Operation end : returns) {
      Value source = variableReturnedBy(end);
      if (!adopted
          && source != null
          && source.type() == place.type()
          && source.definingOp() instanceof AllocaOp variable) {
        adopted = rewriter.replace(variable, place);
      } else if (source != place) {
        Fir.store(Edits.at(end, rewriter), end.operandAt(0), place);
      }
      end.setAllOperands(List.of());
    }
  }

  /** The variable, before its declaration, that still holds the value which is returned. */
  private static @Nullable Value variableReturnedBy(Operation end) {
    if (!(end.operandAt(0).definingOp() instanceof LoadOp load)
        || load.parentBlock() != end.parentBlock()) {
      return null;
    }
    Value variable =
        load.memref().definingOp() instanceof DeclareOp declared
            ? declared.memref()
            : load.memref();
    return mayChangeAfter(load, variable) ? null : variable;
  }

  /**
   * Whether the rest of the load's block may write through a name that is made from the variable.
   */
  private static boolean mayChangeAfter(LoadOp load, Value variable) {
    if (load.nextOp() == load.parentBlock().terminator()) {
      return false;
    }
    List<Value> names = new ArrayList<>(List.of(variable));
    Set<Operation> seen = new HashSet<>();
    while (!names.isEmpty()) {
      for (Operation user : names.removeLast().users()) {
        if (user instanceof LoadOp || !seen.add(user)) {
          continue;
        }
        Operation beside = load.parentBlock().ancestorOf(user);
        if (beside != null && load.isBefore(beside) && !Effects.onlyReads(user)) {
          return true;
        }
        names.addAll(user.allResults());
      }
    }
    return false;
  }

  private void call(Operation call, Rewriter rewriter) {
    Value result = call.resultAt(0);
    if (!(result.hasOneUse() && result.users().getFirst() instanceof SaveResultOp save)) {
      if (followsC(call, result.type())) {
        return;
      }
      throw call.error("its result must be used once, by fir.save_result");
    }
    List<Value> arguments = new ArrayList<>(Calls.argumentsOf(call));
    if (followsC(call, result.type())) {
      rewriter.replace(save, Fir.store(Edits.at(save, rewriter), result, save.memref()));
      return;
    }
    if (FirTypes.isCPointer(result.type())) {
      Operation lowered =
          Calls.rebuild(call, arguments, List.of(anyAddress(call.context())), 0, rewriter);
      lowered.setAttribute("procedure_attrs", null);
      Value field = addressIn(Edits.at(save, rewriter), save.memref());
      Fir.store(
          rewriter,
          Fir.convert(rewriter, FirTypes.pointeeOrSelf(field.type()), lowered.resultAt(0)),
          field);
    } else {
      Type place = place(result.type());
      Operation source = save.memref().definingOp();
      if (source != null && source.parentBlock() == call.parentBlock() && call.isBefore(source)) {
        Edits.at(save, rewriter);
      }
      arguments.addFirst(
          place instanceof BoxType
              ? Fir.embox(
                  rewriter,
                  place,
                  save.memref(),
                  save.shape(),
                  null,
                  save.typeparams(),
                  null,
                  null,
                  null)
              : Fir.cast(rewriter, place, save.memref()));
      Calls.rebuild(call, arguments, List.of(), 1, rewriter);
    }
    rewriter.erase(save);
    rewriter.erase(call);
  }
}

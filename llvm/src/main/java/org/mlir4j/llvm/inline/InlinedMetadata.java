package org.mlir4j.llvm.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.MemoryAccessOp;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.attribute.AliasScopeDomainAttr;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.intrinsic.BulkWriteOp;
import org.mlir4j.llvm.intrinsic.HintIntrinsics;

/** Keeps what an inlined body and its call say about aliasing and loops true in the caller. */
final class InlinedMetadata {
  private static final String SCOPES = "alias_scopes";
  private static final String OTHER_SCOPES = "noalias_scopes";
  private final LLVMFuncOp callee;
  private final Region body;
  private final Operation call;
  private final Context context;
  private final List<Operation> ops = new ArrayList<>();
  private final List<Operation> accesses;
  private final Map<AliasScopeDomainAttr, AliasScopeDomainAttr> domains = new HashMap<>();
  private final Map<AliasScopeAttr, AliasScopeAttr> scopes = new HashMap<>();

  InlinedMetadata(LLVMFuncOp callee, Region body, Operation call) {
    this.callee = callee;
    this.body = body;
    this.call = call;
    context = call.context();
    body.walk(ops::add);
    accesses =
        ops.stream()
            .filter(op -> op instanceof MemoryAccessOp || op instanceof BulkWriteOp)
            .toList();
  }

  /** A scope holds for one run of the function, so each copy of the body gets scopes of its own. */
  void renewScopes() {
    for (Operation op : ops) {
      if (op instanceof HintIntrinsics.NoAliasScopeDeclOp declaration) {
        op.setAttribute("scope", renewed(declaration.scope()));
      }
    }
    for (Operation op : accesses) {
      for (String name : List.of(SCOPES, OTHER_SCOPES)) {
        if (op.attribute(name) instanceof ArrayAttr list) {
          op.setAttribute(
              name,
              ArrayAttr.get(
                  context,
                  list.elements().stream().map(scope -> renewed((AliasScopeAttr) scope)).toList()));
        }
      }
    }
  }

  private AliasScopeAttr renewed(AliasScopeAttr scope) {
    return scopes.computeIfAbsent(
        scope,
        _ ->
            Llvm.aliasScopeAttr(
                context,
                newId(),
                domains.computeIfAbsent(
                    scope.domain(),
                    old -> Llvm.aliasScopeDomainAttr(context, newId(), old.description())),
                scope.description()));
  }

  private DistinctAttr newId() {
    return new DistinctAttr(UnitAttr.get(context));
  }

  /**
   * Each {@code noalias} argument becomes a scope: accesses through it are in the scope, and those
   * through other known pointers are apart from it.
   */
  void scopeArguments() {
    Map<Value, AliasScopeAttr> byArgument = new LinkedHashMap<>();
    List<DictionaryAttr> attributes = callee.argumentAttributes();
    AliasScopeDomainAttr domain = null;
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).get("llvm.noalias") != null) {
        domain =
            domain != null
                ? domain
                : Llvm.aliasScopeDomainAttr(context, newId(), callee.symbolName());
        AliasScopeAttr scope = Llvm.aliasScopeAttr(context, newId(), domain, null);
        byArgument.put(body.entry().argument(i), scope);
        Llvm.intrExperimentalNoaliasScopeDecl(Builder.before(call), scope);
      }
    }
    if (byArgument.isEmpty()) {
      return;
    }
    Provenance provenance = new Provenance(body.entry());
    for (Operation op : accesses) {
      Set<Value> objects = provenance.objectsAccessedBy(op);
      if (objects == null) {
        continue;
      }
      List<Attribute> inside = new ArrayList<>();
      List<Attribute> apart = new ArrayList<>();
      byArgument.forEach((argument, scope) -> {
        if (objects.contains(argument)) {
          inside.add(scope);
        } else if (!(op instanceof CallOp && provenance.escapesBefore(argument, op))) {
          apart.add(scope);
        }
      });
      append(op, OTHER_SCOPES, apart);
      if (!(op instanceof CallOp) && byArgument.keySet().containsAll(objects)) {
        append(op, SCOPES, inside);
      }
    }
  }

  /** What holds for the call holds for each access that it makes. */
  void inheritFromCall() {
    for (String name : List.of(SCOPES, OTHER_SCOPES, "access_groups")) {
      if (call.attribute(name) instanceof ArrayAttr list) {
        accesses.forEach(op -> append(op, name, list.elements()));
      }
    }
  }

  private void append(Operation op, String name, List<Attribute> added) {
    if (!added.isEmpty()) {
      List<Attribute> all =
          new ArrayList<>(
              op.attribute(name) instanceof ArrayAttr list ? list.elements() : List.of());
      all.addAll(added);
      op.setAttribute(name, ArrayAttr.get(context, all));
    }
  }

  /** The places where loops start and end become places called from the caller's subprogram. */
  void relocateLoops() {
    Operation caller = call.ancestorWith(FunctionLike.class);
    DISubprogramAttr scope = caller == null ? null : DISubprogramAttr.of(caller.location());
    for (int i = 0; scope != null && i < ops.size(); i++) {
      if (ops.get(i).attribute("loop_annotation") instanceof LoopAnnotationAttr loop) {
        @Nullable Attribute[] parameters = new Attribute[loop.definition().parameters().size()];
        for (int p = 0; p < parameters.length; p++) {
          parameters[p] =
              loop.parameterAt(p) instanceof FusedLocation place
                  ? FusedLocation.get(
                      context, List.of(CallSiteLocation.get(place, call.location())), scope)
                  : loop.parameterAt(p);
        }
        ops.get(i).setAttribute("loop_annotation", (Attribute) loop.definition().get(parameters));
      }
    }
  }
}

package org.mlir4j.llvm.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.debug.DICompileUnitAttr;
import org.mlir4j.llvm.debug.DIFileAttr;
import org.mlir4j.llvm.debug.DIScopeAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.debug.EmissionKind;
import org.mlir4j.llvm.debug.NameTableKind;
import org.mlir4j.llvm.debug.SubprogramFlag;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Gives each llvm function that has none a subprogram, so that locations become line tables. */
@PassDef(value = "ensure-debug-info-scope-on-llvm-func", on = "builtin.module")
public record EnsureDebugScopes(
    @Option(
            value = "How much to emit: None, Full, LineTablesOnly or DebugDirectivesOnly",
            byDefault = "LineTablesOnly")
        String emissionKind)
    implements Pass {
  /** The pass that asks for line tables. */
  public EnsureDebugScopes() {
    this("LineTablesOnly");
  }

  @Override
  public void run(Operation module, PassContext passContext) {
    Context context = module.context();
    EmissionKind kind =
        Arrays.stream(EmissionKind.values())
            .filter(each -> each.keyword().equals(emissionKind))
            .findAny()
            .orElseThrow(() ->
                module.error(
                    "emission-kind must be None, Full, LineTablesOnly or DebugDirectivesOnly, not '%s'",
                    emissionKind));
    DICompileUnitAttr unit =
        module.location() instanceof FusedLocation fused
                && fused.metadata() instanceof DICompileUnitAttr given
            ? given
            : Llvm.diCompileUnitAttr(
                context,
                newId(context),
                "DW_LANG_C",
                fileOf(module.location()),
                StringAttr.get(context, "MLIR"),
                true,
                kind,
                NameTableKind.DEFAULT,
                null);
    for (LLVMFuncOp function : module.findAll(LLVMFuncOp.class)) {
      DISubprogramAttr known = DISubprogramAttr.of(function.location());
      DISubprogramAttr scope = known != null ? known : describe(function, unit);
      FileLocation home = function.location().file();
      function
          .body()
          .walk(op ->
              op.setLocation(
                  // Between functions that have scopes, a call must have some location.
                  op instanceof CallOp && op.location() instanceof UnknownLocation
                      ? function.location()
                      : scoped(op.location(), scope, home)));
    }
  }

  private static DISubprogramAttr describe(LLVMFuncOp function, DICompileUnitAttr unit) {
    Context context = function.context();
    FileLocation place = function.location().file();
    DIFileAttr file = place == null ? unit.file() : fileOf(place);
    long line = place == null ? 1 : place.line();
    boolean defined = !function.isDeclaration();
    DISubprogramAttr subprogram =
        Llvm.diSubprogramAttr(
            context,
            null,
            false,
            defined ? newId(context) : null,
            defined ? unit : null,
            file,
            function.symbolName(),
            function.symbolName(),
            file,
            line,
            line,
            defined
                ? Set.of(SubprogramFlag.DEFINITION, SubprogramFlag.OPTIMIZED)
                : Set.of(SubprogramFlag.OPTIMIZED),
            Llvm.diSubroutineTypeAttr(context, "DW_CC_normal", List.of()),
            List.of(),
            List.of());
    function.setLocation(FusedLocation.get(context, List.of(function.location()), subprogram));
    return subprogram;
  }

  /**
   * A place that was inlined, or lies in another file than its function, needs a scope that names
   * its file.
   */
  private static Location scoped(
      Location location, DIScopeAttr function, @Nullable FileLocation home) {
    if (location instanceof CallSiteLocation site) {
      return CallSiteLocation.get(inOwnFile(site.callee(), function), site.caller());
    }
    FileLocation place = location.file();
    return home == null || place == null || place.fileName().equals(home.fileName())
        ? location
        : inOwnFile(location, function);
  }

  private static Location inOwnFile(Location location, DIScopeAttr function) {
    Context context = location.context();
    List<DIScopeAttr> scopes = new ArrayList<>(List.of(blockIn(function, placeOf(location))));
    Location result = location;
    while (result instanceof CallSiteLocation site) {
      result = site.callee();
      scopes.add(blockIn(scopes.getLast(), placeOf(result)));
    }
    for (DIScopeAttr scope : scopes.reversed()) {
      result = FusedLocation.get(context, List.of(result), scope);
    }
    return result;
  }

  private static DIScopeAttr blockIn(DIScopeAttr scope, Location location) {
    return Llvm.diLexicalBlockFileAttr(scope.context(), scope, fileOf(location), 0);
  }

  private static DIFileAttr fileOf(Location location) {
    Context context = location.context();
    FileLocation place = location.file();
    String path = place == null ? "<unknown>" : place.fileName();
    int slash = path.lastIndexOf('/');
    return Llvm.diFileAttr(
        context,
        StringAttr.get(context, path.substring(slash + 1)),
        StringAttr.get(context, slash < 0 ? "" : path.substring(0, Math.max(slash, 1))));
  }

  private static DistinctAttr newId(Context context) {
    return new DistinctAttr(UnitAttr.get(context));
  }

  /** A call site lies in its caller's file. */
  private static Location placeOf(Location location) {
    return location instanceof CallSiteLocation site ? site.caller() : location;
  }
}

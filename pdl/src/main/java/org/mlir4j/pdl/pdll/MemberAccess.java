package org.mlir4j.pdl.pdll;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/** Checks {@code owner.name} and {@code owner.0}: a member of a tuple, or results of an op. */
record MemberAccess(Scope scope, Syntax.Member member, Term owner) {
  Term check() {
    if (owner.sort() instanceof Sort.Product tuple) {
      int index = indexIn(tuple.labels());
      return new Term(
          member.span(), tuple.members().get(index), out -> List.of(out.emit(owner).get(index)));
    }
    if (owner.sort() instanceof Sort.Single op && op.is(EntityKind.OPERATION)) {
      return resultOf(op.opName());
    }
    throw absent(List.of());
  }

  /** A number counts the groups of an op from TableGen, and the single results of any other. */
  private Term resultOf(@Nullable String opName) {
    Signature signature = scope.imports.signature(opName);
    int number = number();
    if (signature == null && number >= 0) {
      return Term.of(
          member.span(),
          Sort.of(EntityKind.VALUE),
          List.of(owner),
          (builder, parent) -> Pdl.result(builder, parent.getFirst(), number));
    }
    List<Signature.Part> results =
        signature != null
            ? signature.results()
            : Signature.registeredResults(member.span().context(), opName);
    int index = indexIn(results.stream().map(Signature.Part::name).toList());
    EntityKind kind = results.get(index).isRange() ? EntityKind.VALUES : EntityKind.VALUE;
    return Term.of(
        member.span(),
        Sort.of(kind),
        List.of(owner),
        (builder, parent) ->
            Pdl.results(builder, kind.type(builder.context()), parent.getFirst(), index));
  }

  /** It is -1 for a name. */
  private int number() {
    String name = member.name().text();
    return name.length() < 10 && Character.isDigit(name.charAt(0)) ? Integer.parseInt(name) : -1;
  }

  private int indexIn(List<String> names) {
    int index = number() >= 0 ? number() : names.indexOf(member.name().text());
    if (index < 0 || index >= names.size()) {
      throw absent(names);
    }
    return index;
  }

  private MlirException absent(List<String> known) {
    String name = member.name().text();
    return member
        .name()
        .error("%s has no member '%s'%s", owner.sort(), name, Spelling.hint(name, known));
  }
}

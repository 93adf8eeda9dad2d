package org.mlir4j.ods.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ods.cpp.NotUnderstood;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.cpp.Translator;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/**
 * Reads the traits that are predicates. Where one says how a type follows from another, formats and
 * builders can use it.
 */
record OpRules(ModelReader reader, OpModel op) {
  void read(Def def) {
    boolean linked =
        def.isA("AllTypesMatch") ? allEqual(def) : def.isA("TypesMatchWith") && derived(def);
    if (!linked) {
      check(def);
    }
  }

  void resultFromFirstAttribute() {
    Member first =
        op.members.stream()
            .filter(member -> member.field.role() == Role.PROPERTY)
            .findFirst()
            .orElse(null);
    for (Member member : op.members) {
      if (first != null && member.field.role() == Role.RESULT) {
        link(member, first);
      }
    }
  }

  private Member member(Def def, String name) {
    Member member = Member.find(op.members, name);
    if (member == null || !(member.field.holdsValues() || member.field.role() == Role.PROPERTY)) {
      throw op.def.error(
          "its trait %s names '%s', which is none of its arguments and results",
          ConstraintReader.nameOf(def), name);
    }
    return member;
  }

  private boolean allEqual(Def def) {
    List<Member> members = new ArrayList<>();
    for (String name : def.strings("values")) {
      members.add(member(def, name));
    }
    Member hub =
        members.stream()
            .min(
                Comparator.comparing((Member member) -> member.field.arity() != Arity.ONE)
                    .thenComparing(member -> member.field.holdsValues())
                    .thenComparing(member -> member.typeSource == null))
            .orElse(null);
    boolean all = true;
    for (Member member : members) {
      all &= member == hub || linkEither(member, requireNonNull(hub));
    }
    return all;
  }

  private static boolean linkEither(Member one, Member other) {
    return link(one, other) || link(other, one);
  }

  /** A field's type can follow from only one other. */
  private static boolean link(Member target, Member source) {
    if (!target.field.holdsValues() || target.typeSource != null) {
      return false;
    }
    target.typeSource = source;
    return true;
  }

  private boolean derived(Def def) {
    Member source = member(def, def.string("lhs"));
    Member target = member(def, def.string("rhs"));
    String cpp = def.string("transformer").strip();
    String whole = reader.constraints.text(def.def("predicate"));
    boolean isEquality = whole.contains("std::equal_to<>()(") || whole.startsWith("(llvm::equal(");
    if (isEquality && cpp.equals("$_self")) {
      return linkEither(target, source);
    }
    Translator translator = reader.constraints.about(Type.class, "source");
    try {
      Term term = translator.value(cpp);
      if (!Type.class.isAssignableFrom(term.type())
          || !whole.contains("std::equal_to<>()(")
          || !link(target, source)) {
        return false;
      }
      target.derivation = new Member.Derivation(term, translator.guards());
      return true;
    } catch (NotUnderstood e) {
      return false;
    }
  }

  private void check(Def def) {
    String cpp = reader.constraints.text(def.def("predicate"));
    Term self = Term.subject(Operation.class, "this");
    Map<String, Term> variables =
        new HashMap<>(
            Map.of(
                "$_op",
                self,
                "$_self",
                self,
                "$_ctxt",
                self.map(Context.class, "@.context()", Operation::context)));
    List<Member> optionals = new ArrayList<>();
    for (Member member : op.members) {
      if ((member.field.holdsValues() || member.field.role() == Role.PROPERTY)
          && member.field.arity() != Arity.GROUPS
          && cpp.contains("$" + member.name())) {
        variables.put("$" + member.name(), variable(member));
        if (member.field.arity() == Arity.OPTIONAL
            && cpp.matches("(?s).*\\$" + Pattern.quote(member.name()) + "\\b.*")) {
          optionals.add(member);
        }
      }
    }
    Translator translator = new Translator(reader, variables, op.javaVariables);
    Term test = translator.condition(cpp);
    for (String piece : translator.unknown()) {
      reader.gap(Gap.Kind.PREDICATE, piece, op.name);
    }
    if (!test.isTrue()) {
      op.checks.add(new OpModel.Check(def.text("summary"), test, optionals));
    }
  }

  private static Term variable(Member member) {
    int index = member.field.index();
    if (member.field.role() == Role.PROPERTY) {
      return new Term(
          Attribute.class,
          "attribute(" + Term.quoted(member.name()) + ")",
          variables -> requireNonNull(((Operation) variables[0]).propertyAt(index)));
    }
    String java = OpModel.FIELD_MARK + member.name() + OpModel.FIELD_MARK;
    return member.field.arity() == Arity.MANY
        ? new Term(List.class, java, variables -> member.values((Operation) variables[0]))
            .holding(Value.class)
        : new Term(
            Value.class, java, variables -> member.values((Operation) variables[0]).getFirst());
  }
}

package org.mlir4j.ods.generate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.ods.model.Prose;
import org.mlir4j.ods.model.Storage;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;

/** Writes the class of one op, type or attribute. */
final class JavaClass {
  /** The names that the factories give their own parameters and variables. */
  private static final List<String> OF_FACTORIES =
      List.of("builder", "context", "opState", "resultType", "resultTypes");

  private final JavaSources sources;
  private final List<Member> members;
  private final Map<Member, String> accessors = new HashMap<>();

  JavaClass(
      JavaSources sources,
      List<Member> members,
      Class<?> base,
      Collection<? extends Class<?>> traits) {
    this.sources = sources;
    this.members = members;
    JavaNames scope = new JavaNames(OF_FACTORIES);
    for (Class<?> kind = base; kind != null; kind = kind.getSuperclass()) {
      reserve(scope, kind.getDeclaredMethods());
    }
    reserve(scope, base.getMethods());
    reserve(scope, MemoryEffects.class.getMethods());
    traits.forEach(trait -> reserve(scope, trait.getMethods()));
    for (Member member : members) {
      String name = JavaNames.lowerCamel(member.name());
      accessors.put(
          member,
          scope.take(
              name,
              name
                  + (member.field.role() == Field.Role.PROPERTY
                      ? "Attr"
                      : JavaNames.upperCamel(
                          member.field.role().name().toLowerCase(Locale.ROOT)))));
    }
  }

  private static void reserve(JavaNames scope, Method[] methods) {
    for (Method method : methods) {
      if (method.getParameterCount() == 0) {
        scope.reserve(method.getName());
      }
    }
  }

  String op(OpModel op, String name) {
    List<String> body = fields();
    List<String> traits = new ArrayList<>(op.traits.stream().map(Class::getSimpleName).toList());
    if (!op.effects.isEmpty()) {
      traits.add("MemoryEffects");
      body.add(effects(op));
    }
    if (!op.checks.isEmpty()) {
      body.add(
          JavaText.override(
              "protected void verifySelf()",
              op.checks.stream().map(this::check).collect(Collectors.joining())));
    }
    String annotation =
        JavaText.annotation(
            "Op",
            Term.quoted(op.name),
            op.parents.isEmpty()
                ? ""
                : "parents = " + JavaText.array(op.parents.stream().map(Term::quoted).toList()),
            JavaText.setting("implicitTerminator", op.implicitTerminator, ""),
            JavaText.setting("defaultDialect", op.defaultDialect, ""));
    String format =
        op.format != null
            ? JavaText.format(op.format, op.directives)
            : op.writtenFormat.isBlank()
                ? ""
                : JavaText.comment(
                    JavaText.format(op.writtenFormat.replaceAll("\\s+", " "), List.of()).strip());
    return JavaText.documentation(op.prose)
        + sources.gaps(op.name)
        + annotation
        + format
        + JavaText.block(
            "public abstract class "
                + name
                + " extends Operation"
                + (traits.isEmpty() ? "" : " implements " + String.join(", ", traits)),
            body);
  }

  String definition(ParametricModel definition, String name) {
    List<String> body = fields();
    Member selfType = definition.selfType;
    if (selfType != null && !"type".equals(accessors.get(selfType))) {
      body.add(
          JavaText.override("public Type type()", "return " + accessors.get(selfType) + "();"));
    }
    return JavaText.documentation(definition.prose)
        + sources.gaps(definition.spelling())
        + JavaText.annotation(
            definition.isType ? "TypeDef" : "AttributeDef", Term.quoted(definition.name))
        + (definition.format.isEmpty()
            ? ""
            : JavaText.format(definition.format, definition.directives()))
        + JavaText.block(
            "public abstract class "
                + name
                + " extends "
                + (definition.isType ? "DialectType" : "DialectAttribute")
                + (selfType == null ? "" : " implements TypedAttr"),
            body);
  }

  private List<String> fields() {
    List<String> fields = new ArrayList<>();
    for (Member member : members) {
      fields.add(
          JavaText.documentation(new Prose(member.summary, ""))
              + annotations(member)
              + "public abstract "
              + javaType(member)
              + " "
              + accessors.get(member)
              + "();\n");
    }
    return fields;
  }

  private String annotations(Member member) {
    String name = JavaText.setting("name", member.name(), requireNonNull(accessors.get(member)));
    String effects =
        member.effects.isEmpty()
            ? ""
            : "effects = "
                + JavaText.array(
                    member.effects.stream().map(effect -> "Effect." + effect).toList());
    String typeOf =
        member.typeSource == null
            ? ""
            : JavaText.annotation(
                "TypeOf",
                Term.quoted(member.typeSource.name()),
                member.derivation == null
                    ? ""
                    : "by = " + sources.constraints.function(member.derivation, member.name()));
    return switch (member.field.role()) {
      case OPERAND ->
          JavaText.annotation(
                  "Operand",
                  sources.constraints.ofType(member.constraint),
                  name,
                  effects,
                  JavaText.setting("groupSizes", member.groupSizes, ""))
              + typeOf;
      case RESULT ->
          JavaText.annotation(
                  "Result", sources.constraints.ofType(member.constraint), name, effects)
              + typeOf;
      case PROPERTY ->
          JavaText.annotation(
              "Property",
              sources.constraints.ofProperty(member),
              name,
              JavaText.setting("byDefault", Objects.requireNonNullElse(member.byDefault, ""), ""));
      case REGION ->
          JavaText.annotation(
              "Body",
              "",
              name,
              member.minBlocks == 0 ? "" : "minBlocks = " + member.minBlocks,
              member.maxBlocks == Integer.MAX_VALUE ? "" : "maxBlocks = " + member.maxBlocks);
      case SUCCESSOR -> JavaText.annotation("Successor", "", name);
    };
  }

  private String javaType(Member member) {
    Field.Role role = member.field.role();
    if (role == Field.Role.PROPERTY) {
      String type = sources.constraints.kind(member.storage).javaType();
      boolean mayBeNull =
          member.field.arity() == Field.Arity.OPTIONAL
              && member.byDefault == null
              && member.storage != Storage.FLAG;
      return !mayBeNull
          ? type
          : type.endsWith("[]")
              ? type.replace("[]", " @Nullable []")
              : "@Nullable " + JavaConstraints.boxed(type);
    }
    String one =
        role == Field.Role.REGION ? "Region" : role == Field.Role.SUCCESSOR ? "Block" : "Value";
    return switch (member.field.arity()) {
      case ONE -> one;
      case OPTIONAL -> "@Nullable " + one;
      case MANY -> role == Field.Role.OPERAND ? "OperandRange" : "List<" + one + ">";
      case GROUPS -> "List<OperandRange>";
    };
  }

  private String effects(OpModel op) {
    StringBuilder body = new StringBuilder("List<EffectOn> effects = new ArrayList<>();\n");
    op.effects.forEach(effect ->
        body.append("effects.add(new EffectOn(Effect.").append(effect).append(", null));\n"));
    for (Member member : members) {
      String list =
          member.field.arity() == Field.Arity.MANY
              ? accessors.get(member) + "()"
              : (member.field.role() == Field.Role.OPERAND ? "operand" : "result")
                  + "ListField("
                  + member.field.index()
                  + ")";
      for (Effect effect : member.effects) {
        body.append(
            member.field.arity() == Field.Arity.ONE
                ? "effects.add(new EffectOn(Effect."
                    + effect
                    + ", "
                    + accessors.get(member)
                    + "()));\n"
                : list
                    + ".forEach(value -> effects.add(new EffectOn(Effect."
                    + effect
                    + ", value)));\n");
      }
    }
    return JavaText.override("public List<EffectOn> memoryEffects()", body + "return effects;");
  }

  private String check(OpModel.Check check) {
    String test = check.test().java();
    for (Member member : members) {
      test =
          test.replace(
              OpModel.FIELD_MARK + member.name() + OpModel.FIELD_MARK,
              accessors.get(member) + "()");
    }
    String present =
        check.optionals().stream()
            .map(member ->
                (member.field.holdsValues()
                        ? accessors.get(member) + "()"
                        : "attribute(" + Term.quoted(member.name()) + ")")
                    + " != null && ")
            .collect(Collectors.joining());

    return JavaText.block(
        "if (" + present + "!(" + JavaText.wrapped(JavaText.tidy(test, "")) + "))",
        List.of("throw error(\"it must hold that %s\", " + Term.quoted(check.summary()) + ");"));
  }
}

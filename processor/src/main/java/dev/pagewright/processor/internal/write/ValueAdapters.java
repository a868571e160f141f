package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Converter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Writes the calls that apply a conversion to what may be null, that make arrays, and that take
 * keys out of maps.
 */
record ValueAdapters(Adapters adapters) {
  private static final TypeVariableName FROM = TypeVariableName.get("T");
  private static final TypeVariableName TO = TypeVariableName.get("U");

  CodeBlock convert(CodeBlock value, Converter converter) {
    MethodSpec.Builder method =
        converting("convert", FROM, "value", TO)
            .addCode("return value == null ? null : conversion.apply(value);\n");
    return call(method, value, converter);
  }

  CodeBlock convertItems(CodeBlock values, Converter converter, boolean isSet) {
    ClassName collection = ClassName.get(isSet ? Set.class : List.class);
    TypeName result = ParameterizedTypeName.get(collection, TO);
    MethodSpec.Builder method =
        converting(
                "convert" + collection.simpleName(),
                ParameterizedTypeName.get(collection, FROM),
                "values",
                result)
            .addCode("if (values == null) {\n$>return null;\n$<}\n")
            .addCode(
                "$T converted = new $T<>();\n",
                result,
                isSet ? LinkedHashSet.class : ArrayList.class)
            .addCode("values.forEach(value -> converted.add(conversion.apply(value)));\n")
            .addCode("return converted;\n");
    return call(method, values, converter);
  }

  CodeBlock toArray(CodeBlock list, ArrayTypeName type) {
    TypeName item = type.componentType();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(item.isPrimitive() ? item + "Array" : "toArray")
            .addParameter(
                ParameterizedTypeName.get(
                    ClassName.get(List.class), item.isPrimitive() ? item.box() : FROM),
                "values");
    if (!item.isPrimitive()) {
      method
          .addTypeVariable(FROM)
          .returns(ArrayTypeName.of(FROM))
          .addParameter(
              ParameterizedTypeName.get(ClassName.get(IntFunction.class), ArrayTypeName.of(FROM)),
              "array")
          .addCode("return values == null ? null : values.toArray(array);\n");
      return CodeBlock.of("$L($L,$W$T::new)", adapters.add(method), list, type);
    }
    method
        .returns(type)
        .addCode(
            """
        if (values == null) {
          return null;
        }
        $1T[] array = new $1T[values.size()];
        for (int i = 0; i < array.length; i++) {
          array[i] = values.get(i);
        }
        return array;
        """,
            item);
    return CodeBlock.of("$L($L)", adapters.add(method), list);
  }

  /** Databases differ in the letter case of columns, so a key is hidden in every spelling. */
  CodeBlock withoutKeys(CodeBlock map, List<String> keys) {
    TypeName type = ParameterizedTypeName.get(ClassName.get(Map.class), FROM, TO);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("without")
            .addTypeVariables(List.of(FROM, TO))
            .returns(type)
            .addParameter(type, "map")
            .addParameter(String[].class, "hidden")
            .varargs()
            .addCode(
                """
                if (map == null) {
                  return null;
                }
                $1T kept = new $2T<>(map);
                kept.keySet().removeIf(key -> {
                  $3T name = key instanceof $4T<?> constant ? constant.name() : $3T.valueOf(key);
                  return $5T.asList(hidden).contains(name.replace("_", "").toLowerCase($6T.ROOT));
                });
                return kept;
                """,
                type,
                LinkedHashMap.class,
                String.class,
                Enum.class,
                Arrays.class,
                Locale.class);
    List<String> hidden =
        keys.stream().map(key -> key.replace("_", "").toLowerCase(Locale.ROOT)).toList();
    return CodeBlock.of("$L($L,$W$L)", adapters.add(method), map, Code.strings(hidden));
  }

  private static MethodSpec.Builder converting(
      String name, TypeName from, String parameter, TypeName to) {
    return MethodSpec.methodBuilder(name)
        .addTypeVariables(List.of(FROM, TO))
        .returns(to)
        .addParameter(from, parameter)
        .addParameter(
            ParameterizedTypeName.get(ClassName.get(Function.class), FROM, TO), "conversion");
  }

  private CodeBlock call(MethodSpec.Builder method, CodeBlock value, Converter converter) {
    return CodeBlock.of("$L($L,$W$L)", adapters.add(method), value, converter.reference());
  }
}

// Calls a Kotlin method with the values on standard input. See driver.hpp. It follows the solution
// in one file, so it imports nothing.
private class GridmaxReader(val text: String) {
    var at = 0

    fun next(): Char {
        while (text[at] in " \t,") at++
        return text[at]
    }

    fun read(type: java.lang.reflect.Type): Any {
        if (next() == '[') return readList(type)
        val name = type.typeName.substringAfterLast('.')
        val word = StringBuilder()
        if (next() == '"') {
            while (text[++at] != '"') {
                val isEscaped = text[at] == '\\'
                val letter = text[if (isEscaped) ++at else at]
                word.append(if (!isEscaped) letter else if (letter == 'n') '\n' else if (letter == 't') '\t' else letter)
            }
            at++
            return if (name == "char" || name == "Character") word[0] else word.toString()
        }
        while (text[at] !in ",] ") word.append(text[at++])
        val value = word.toString()
        return when (name) {
            "boolean", "Boolean" -> value == "true" || value == "1"
            "double", "Double" -> value.toDouble()
            "float", "Float" -> value.toFloat()
            "long", "Long" -> value.toLong()
            else -> value.toLong().toInt()
        }
    }

    fun readList(type: java.lang.reflect.Type): Any {
        val component = (type as? Class<*>)?.componentType
        val inner = component ?: (type as java.lang.reflect.ParameterizedType).actualTypeArguments[0]
        val items = ArrayList<Any>()
        at++
        while (next() != ']') items.add(read(inner))
        at++
        if (component == null) return items
        val array = java.lang.reflect.Array.newInstance(component, items.size)
        for (place in items.indices) java.lang.reflect.Array.set(array, place, items[place])
        return array
    }
}

private fun gridmaxSpelled(value: Any?): String = when {
    value == null || value is Number || value is Boolean -> value.toString()
    value is Iterable<*> -> value.joinToString(",", "[", "]") { gridmaxSpelled(it) }
    value.javaClass.isArray ->
        gridmaxSpelled((0 until java.lang.reflect.Array.getLength(value)).map { java.lang.reflect.Array.get(value, it) })
    else -> value.toString().asIterable().joinToString("", "\"", "\"") {
        if (it < ' ') "\\u%04x".format(it - '\u0000') else if (it in "\"\\") "\\$it" else "$it"
    }
}

fun main() {
    val output = System.out
    val order = intArrayOf(/* order */)
    val lines = System.`in`.bufferedReader().readLines()
    val method = Solution::class.java.methods.first { it.name == "@name" && it.parameterCount == order.size }
    val values = Array(order.size) { GridmaxReader(lines[order[it]] + " ").read(method.genericParameterTypes[it]) }
    try {
        output.print("\u001d" + gridmaxSpelled(method.invoke(Solution(), *values)) + "\u001d")
    } catch (error: java.lang.reflect.InvocationTargetException) {
        throw error.targetException
    }
    output.flush()
}

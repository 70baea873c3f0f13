// Written by `npm run fields` from runtime/host/contract. Edit those, not this.
// clang-format off
#pragma once

namespace gg::wire {

struct OpenRequest { static constexpr auto tipo = "tipo", paquete = "paquete"; };
struct OpenAnswer { static constexpr auto reglas = "reglas"; };
struct PlayRequest { static constexpr auto tipo = "tipo", hasta = "hasta", azar = "azar", desfasarReloj = "desfasarReloj", rebobinar = "rebobinar", latirDesde = "latirDesde", grabar = "grabar", huellas = "huellas", campos = "campos", guion = "guion", guionDesde = "guionDesde", variables = "variables", semilla = "semilla", clave = "clave", nombres = "nombres", dificultad = "dificultad", bot = "bot", jugadores = "jugadores", guardado = "guardado", ajustes = "ajustes", grabacion = "grabacion", otraVersion = "otraVersion", medir = "medir", perfilarCada = "perfilarCada"; };
struct PlayAnswer { static constexpr auto partida = "partida", medidas = "medidas", registro = "registro", expectativa = "expectativa", falloDelBot = "falloDelBot", guardado = "guardado", grabacion = "grabacion", huellas = "huellas", campos = "campos", guion = "guion", variables = "variables", guiones = "guiones", perfil = "perfil", rebobinado = "rebobinado"; };
struct ScriptState { static constexpr auto operaciones = "operaciones", paginas = "paginas"; };
struct VerifyRequest { static constexpr auto tipo = "tipo", grabacion = "grabacion", semilla = "semilla", dificultad = "dificultad", guardado = "guardado", ajustes = "ajustes", presupuesto = "presupuesto", contar = "contar"; };
struct VerifyAnswer { static constexpr auto valida = "valida", partida = "partida", asistida = "asistida", guardado = "guardado", operaciones = "operaciones", codigo = "codigo", mensaje = "mensaje", motivo = "motivo", valores = "valores"; };
struct MatchBudget { static constexpr auto cuadros = "cuadros", operaciones = "operaciones"; };
struct Reply { static constexpr auto respuesta = "respuesta", rechazo = "rechazo"; };
struct Controls { static constexpr auto acciones = "acciones", ejes = "ejes", jugadores = "jugadores", canales = "canales"; };
struct Progress { static constexpr auto played = "played", corrected = "corrected", effects = "effects", checkpoints = "checkpoints", log = "log", saved = "saved"; };
struct CompilerTotals { static constexpr auto compilaciones = "compilaciones", rechazadas = "rechazadas", entradas = "entradas", salidas = "salidas", pausas = "pausas", milisegundos = "milisegundos", pausaMaxima = "pausaMaxima", bytes = "bytes"; };
struct OpcionesDePartida { static constexpr auto semilla = "semilla", clave = "clave", nombres = "nombres", dificultad = "dificultad", bot = "bot", jugadores = "jugadores", guardado = "guardado", ajustes = "ajustes", grabacion = "grabacion", otraVersion = "otraVersion", medir = "medir", perfilarCada = "perfilarCada"; };
struct Marcador { static constexpr auto resultado = "resultado", puntaje = "puntaje", cuadros = "cuadros", segundos = "segundos", huella = "huella", datos = "datos", error = "error", ganadores = "ganadores", motivo = "motivo"; };
struct Fallo { static constexpr auto codigo = "codigo", mensaje = "mensaje", motivo = "motivo", valores = "valores", cuadro = "cuadro", pila = "pila", archivo = "archivo", linea = "linea", columna = "columna"; };
struct Medidas { static constexpr auto ms = "ms", scriptMs = "scriptMs", scriptMaxMs = "scriptMaxMs", piezas = "piezas", usoOperaciones = "usoOperaciones", usoMemoria = "usoMemoria"; };
struct Expectativa { static constexpr auto resultados = "resultados", puntajeMinimo = "puntajeMinimo", aprobadas = "aprobadas"; };
struct LineaDeRegistro { static constexpr auto cuadro = "cuadro", nivel = "nivel", origen = "origen", texto = "texto"; };
struct Comprobacion { static constexpr auto comprobadas = "comprobadas", total = "total", primerFallo = "primerFallo"; };
struct SampledProfile { static constexpr auto cuadros = "cuadros", microsegundosPorTic = "microsegundosPorTic", llamadas = "llamadas", muestras = "muestras"; };
struct GenerateRequest { static constexpr auto tipo = "tipo", accion = "accion", receta = "receta", genetico = "genetico", sinRobustez = "sinRobustez"; };
struct GenerateAnswer { static constexpr auto intentos = "intentos", nivel = "nivel", veredicto = "veredicto", metricas = "metricas", estados = "estados", bloqueos = "bloqueos", testigo = "testigo", avance = "avance", alcanzadas = "alcanzadas"; };
struct ValidateRequest { static constexpr auto tipo = "tipo", accion = "accion", nivel = "nivel", presupuesto = "presupuesto", sinRobustez = "sinRobustez"; };
struct Evolution { static constexpr auto poblacion = "poblacion", generaciones = "generaciones"; };
struct MeasureRequest { static constexpr auto dificultad = "dificultad", ajustes = "ajustes", semillas = "semillas", codigo = "codigo", medida = "medida", entropia = "entropia", programas = "programas", regla = "regla", pasos = "pasos", iteraciones = "iteraciones", retardo = "retardo", deslices = "deslices", rivales = "rivales", jugadores = "jugadores"; };
struct MeasureAnswer { static constexpr auto turnos = "turnos", rehaceOculto = "rehaceOculto", asientos = "asientos", politicas = "politicas", arboles = "arboles", victorias = "victorias", sinTerminar = "sinTerminar", sinTiempo = "sinTiempo", registro = "registro", resultados = "resultados", fallo = "fallo", quien = "quien", semilla = "semilla", jugadas = "jugadas"; };
struct Reach { static constexpr auto profundidad = "profundidad", aristas = "aristas"; };
struct Tree { static constexpr auto entropia = "entropia", etiquetas = "etiquetas", topeDeEntropia = "topeDeEntropia", programas = "programas", topeDeProgramas = "topeDeProgramas"; };
struct ExploreRequest { static constexpr auto cuadros = "cuadros", semilla = "semilla", dificultad = "dificultad", jugadores = "jugadores", hastaGanar = "hastaGanar", desde = "desde", cuadro = "cuadro", pistas = "pistas", memoria = "memoria", tipo = "tipo", ms = "ms"; };
struct GoOnRequest { static constexpr auto seguir = "seguir", tipo = "tipo", ms = "ms"; };
struct ExploreAnswer { static constexpr auto terminada = "terminada", cuadros = "cuadros", hallazgos = "hallazgos", mejor = "mejor", turnos = "turnos", lugares = "lugares", sinTocar = "sinTocar", mapa = "mapa", falloDePistas = "falloDePistas"; };
struct Hallazgo { static constexpr auto tipo = "tipo", tras = "tras", jugadas = "jugadas", condicion = "condicion", ruta = "ruta", grabacion = "grabacion", partida = "partida"; };
struct MapaExplorado { static constexpr auto espacio = "espacio", lado = "lado", formas = "formas", visitas = "visitas"; };
struct FormaDelNivel { static constexpr auto forma = "forma", papel = "papel", nombre = "nombre", puntos = "puntos"; };
struct TurnosExplorados { static constexpr auto estados = "estados", agotados = "agotados", minima = "minima"; };
struct DebugRequest { static constexpr auto tipo = "tipo", action = "action", last = "last", semilla = "semilla", clave = "clave", nombres = "nombres", dificultad = "dificultad", bot = "bot", jugadores = "jugadores", guardado = "guardado", ajustes = "ajustes", grabacion = "grabacion", otraVersion = "otraVersion", medir = "medir", perfilarCada = "perfilarCada", marks = "marks", at = "at", how = "how", points = "points", backwards = "backwards", ms = "ms", references = "references", logFrom = "logFrom", pass = "pass", until = "until", most = "most", reference = "reference", from = "from"; };
struct Outline { static constexpr auto functions = "functions", marks = "marks", variables = "variables"; };
struct Expression { static constexpr auto code = "code", names = "names"; };
struct Point { static constexpr auto mark = "mark", expression = "expression"; };
struct Reference { static constexpr auto side = "side", level = "level", scope = "scope", top = "top", expression = "expression", place = "place", path = "path", listFrom = "listFrom"; };
struct Stop { static constexpr auto at = "at", reason = "reason", point = "point", trouble = "trouble", fault = "fault"; };
struct Look { static constexpr auto at = "at", frame = "frame", side = "side", stack = "stack", values = "values", log = "log", scoreboard = "scoreboard", operations = "operations"; };
struct Level { static constexpr auto inFunction = "inFunction", line = "line", column = "column"; };
struct Shown { static constexpr auto text = "text", data = "data", total = "total", children = "children", next = "next", trouble = "trouble"; };
struct Child { static constexpr auto index = "index", name = "name", text = "text", kind = "kind", opens = "opens"; };
struct Samples { static constexpr auto samples = "samples", next = "next"; };
struct Sample { static constexpr auto pass = "pass", frame = "frame", point = "point", text = "text", data = "data", trouble = "trouble"; };
struct Write { static constexpr auto at = "at", before = "before", after = "after", trouble = "trouble"; };
struct Trouble { static constexpr auto kind = "kind", mensaje = "mensaje", motivo = "motivo", valores = "valores", name = "name"; };

}

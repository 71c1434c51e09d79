from concurrent.futures import ThreadPoolExecutor

from kombu import Connection

from config.transport import Transport


def connect(folder):
    options = {"data_folder_in": folder, "data_folder_out": folder}
    return Connection(transport=Transport, transport_options=options)


def test_readers_that_race_a_writer_get_each_message_whole_and_once(tmp_path):
    def write():
        with connect(tmp_path) as link:
            for number in range(300):
                link.Producer().publish([number, "x" * 20_000], routing_key="work")

    def read(writer):
        numbers = []
        with connect(tmp_path) as link:
            while True:
                over = writer.done()
                if message := link.default_channel.basic_get("work", no_ack=True):
                    numbers.append(message.decode()[0])
                elif over:
                    return numbers

    with ThreadPoolExecutor(3) as pool:
        first, second = pool.map(read, [pool.submit(write)] * 2)
    assert sorted(first + second) == list(range(300))


def test_a_message_cut_short_is_passed_over(tmp_path):
    (tmp_path / "0_cut.work.msg").write_text('{"body": ')
    with connect(tmp_path) as link:
        link.Producer().publish("whole", routing_key="work")
        assert link.default_channel.basic_get("work", no_ack=True).decode() == "whole"
    assert list(tmp_path.iterdir()) == []
